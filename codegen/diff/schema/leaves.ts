import {
  branchesOf,
  hasJsonType,
  JSON_TYPES,
  type JsonType,
  listedValues,
  refName,
  type Schema,
  typesOf,
} from "../../../runtime/contract/schema.ts";
import type { Types } from "../../model/schemas.ts";
import { ANY, constraintsOf } from "../read/schemas.ts";
import { admits } from "./scalars.ts";

export type Kind = Exclude<JsonType, "integer"> | "any";

/** One alternative of a schema. Two spellings of the same set of values come apart into the same leaves. */
export interface Leaf {
  kind: Kind;
  /** One `const`, or one `type` with its keywords. */
  schema: Schema;
  /** The schema that it was cut from. Meeting one again is how recursion shows. */
  source: Schema;
  /** The named types that it is, or is a branch of, innermost first. */
  names: string[];
  /** The name of the type that it is. */
  name?: string;
  /** The member that tells it from the other objects of its union. */
  tag?: string;
}

export function leavesOf(schema: Schema, types: Types): Leaf[] {
  if (schema.$ref !== undefined) {
    const { $ref, ...siblings } = schema;
    const name = refName($ref);
    const target = types[name] ?? ANY;
    // With constraints of its own beside the reference, it is no longer the named type.
    if (constraintsOf(siblings).length > 0) {
      return leavesOf({ ...target, ...siblings }, types).map((leaf) => ({ ...leaf, source: schema }));
    }
    return leavesOf(target, types).map((leaf) => ({
      ...leaf,
      names: [...leaf.names, name],
      name: leaf.name ?? (branchesOf(target) ? undefined : name),
    }));
  }

  const branches = branchesOf(schema);
  if (!branches) return ownLeaves(schema);
  const kinds = typesOf(schema).map(kindOf);
  return branches
    .flatMap((branch) => leavesOf(branch, types).map((leaf) => markDeprecated(leaf, branch)))
    .filter(({ kind }) => kinds.length === 0 || kinds.includes(kind))
    .map((leaf) => ({ tag: schema.discriminator?.propertyName, ...leaf }));
}

const markDeprecated = (leaf: Leaf, { deprecated }: Schema): Leaf =>
  deprecated ? { ...leaf, schema: { ...leaf.schema, deprecated } } : leaf;

const kindOf = (type: JsonType): Kind => (type === "integer" ? "number" : type);

function ownLeaves(source: Schema): Leaf[] {
  const leaf = (kind: Kind, schema: Schema): Leaf => ({ kind, schema, source, names: [] });
  if (isAny(source)) return [leaf("any", ANY)];
  const declared = source.type === undefined ? JSON_TYPES : typesOf(source);
  const types = JSON_TYPES.filter(
    (type) => declared.includes(type) && !(type === "integer" && declared.includes("number")),
  );

  return types.flatMap((type) => {
    const { const: _, enum: allowed, ...rules } = source;
    const schema = { ...rules, type };
    const values =
      listedValues(source) ?? (type === "null" ? [null] : type === "boolean" ? [true, false] : undefined);
    if (!values) return [leaf(kindOf(type), schema)];
    return [...new Set(values)]
      .filter(
        (value) => hasJsonType(value, type) && admits(schema, value) && (allowed?.includes(value) ?? true),
      )
      .sort()
      .map((value) => leaf(kindOf(type), { const: value }));
  });
}

export function isAny(schema: Schema): boolean {
  return constraintsOf(schema).every(
    (keyword) => keyword === "additionalProperties" && schema[keyword] === true,
  );
}

export function accepts(leaves: Leaf[], value: unknown): boolean {
  return leaves.some(({ kind, schema }) => kind === "any" || admits(schema, value));
}

export function ofKind(leaves: Leaf[], kind: Kind): Leaf[] {
  return leaves.filter((leaf) => leaf.kind === kind);
}

/** The innermost named type that holds this leaf and is on the other side too: where a change was made. */
export function sharedType(leaf: Leaf, others: Leaf[]): string | undefined {
  return leaf.names.find((name) => others.some(({ names }) => names.includes(name)));
}
