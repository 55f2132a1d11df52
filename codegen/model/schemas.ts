import { mapSubschemas, refName, resolve, type Schema, typesOf } from "../../runtime/contract/schema.ts";

/** Named types, in normal form. */
export type Types = Record<string, Schema>;

/** Inputs are closed. Outputs are open, so that a new member breaks no client. */
export type Direction = "input" | "output";

/** A type that holds an object is published twice: open under its name, and closed with this suffix. */
export const INPUT_SUFFIX = "Input";

export function withClosure(schema: Schema, direction: Direction): Schema {
  if (!typesOf(schema).includes("object") || schema.oneOf) return schema;
  if (schema.additionalProperties) return schema;
  const { additionalProperties: _, ...open } = schema;
  const object = { ...open, properties: open.properties ?? {} };
  return direction === "input" ? { ...object, additionalProperties: false } : object;
}

/** The named types that these schemas refer to, directly or not. */
export function typesUsedBy(schemas: Schema[], types: Types): Set<string> {
  const used = new Set<string>();
  const visit = (schema: Schema): Schema => {
    if (schema.$ref !== undefined) used.add(refName(schema.$ref));
    return mapSubschemas(schema, visit);
  };
  schemas.forEach(visit);
  for (const name of used) visit(types[name] ?? {});
  return used;
}

/** A schema that stands alone: types are written out in place, and recursive ones kept under `$defs`. */
export function standalone(schema: Schema, types: Types, direction: Direction): Schema {
  const recursive = new Set<string>();
  const expand = (node: Schema, within: string[], isBranch = false): Schema => {
    if (node.$ref === undefined) {
      const expanded = withClosure(
        mapSubschemas(node, (child) => expand(child, within, node.discriminator !== undefined)),
        direction,
      );
      // AJV lets a tagged union pass any value that is no object, unless the union has a type.
      return expanded.discriminator ? { type: "object", ...expanded } : expanded;
    }
    const { $ref, ...siblings } = node;
    const name = refName($ref);
    // Written out anew on every path, types that hold one another would grow factorially. A branch must show its tag.
    if (!within.includes(name) && (isBranch || !recursive.has(name))) {
      return { ...expand(types[name] ?? {}, [...within, name], isBranch), ...siblings };
    }
    recursive.add(name);
    // AJV does not look through a reference for a default.
    const resolved = resolve(node, types);
    return {
      $ref: `#/$defs/${name}`,
      ...("default" in resolved && { default: resolved.default }),
      ...siblings,
    };
  };

  const root = expand(schema, []);
  const $defs: Types = {};
  // A set's iterator also visits what expanding a definition adds to it.
  for (const name of recursive) $defs[name] = expand(types[name] ?? {}, [name]);
  return recursive.size > 0 ? { ...root, $defs } : root;
}

/** What AJV compiles. JSON Schema's `integer` takes 1e21, which neither a double nor a bigint column holds. */
export function forValidation(schema: Schema, types: Types): Schema {
  const tighten = (node: Schema): Schema => {
    const {
      title: _title,
      description: _description,
      examples: _examples,
      ...rules
    } = mapSubschemas(node, tighten);
    const kinds = typesOf(rules);
    if (!kinds.includes("integer") || kinds.includes("number")) return rules;
    return {
      ...rules,
      minimum: Math.max(rules.minimum ?? -Infinity, Number.MIN_SAFE_INTEGER),
      maximum: Math.min(rules.maximum ?? Infinity, Number.MAX_SAFE_INTEGER),
    };
  };
  return tighten(standalone(schema, types, "input"));
}
