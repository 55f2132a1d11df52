import { posix } from "node:path";
import type { TypeDefinition } from "../../runtime/contract/definitions.ts";
import { mapValues, refName, type Schema } from "../../runtime/contract/schema.ts";
import { nearest } from "../../runtime/text/nearest.ts";
import type { Location, Report } from "../diagnostics/report.ts";
import type { CatalogSource } from "../load/catalog.ts";
import type { Entry } from "../load/entry.ts";
import { ENVELOPE_TYPES } from "../model/envelopes.ts";
import { INPUT_SUFFIX, type Types } from "../model/schemas.ts";
import type { Base } from "./builtins.ts";
import { readSchema, type SchemaScope, UNREADABLE } from "./schema.ts";
import { checkShape } from "./shape.ts";

const REFERENCE = /^(svc:)?((?:[\w.]+\/)*types\.ya?ml)?#\/([^/]+)$/;
const ANY_MAPPING: Schema = { type: "object" };

export interface NamedTypes {
  scope: SchemaScope;
  own: Record<string, TypeDefinition>;
  /** The project's types and the built-in ones. */
  all: Types;
  /** The resource whose record a schema stands for, if it is one of this project's. */
  resourceOf(schema: Schema): string | undefined;
  /** Gives a resource's record its schema. Until then the type is known by name only. */
  define(name: string, schema: Schema): void;
}

/** The type of a resource's record, and the place that names it. */
export interface RecordType {
  name: string;
  resource: string;
  module: string;
  entry: Entry;
}

/** Reads every `types.yaml`. Type names are global, because OpenAPI's components are. */
export function readTypes(
  catalog: CatalogSource,
  records: RecordType[],
  base: Base | undefined,
  report: Report,
): NamedTypes {
  const builtIn = base?.types ?? {};
  const declared = new Map<string, { module: string; entry: Entry }>();
  const declare = (name: string, module: string, entry: Entry, location: Location, rename: string) => {
    const holder = declared.get(name)?.entry.source.file;
    if (!/^[A-Z][A-Za-z0-9]*$/.test(name) || name.endsWith(INPUT_SUFFIX)) {
      const remedy = `use a name such as \`LineItem\`, which does not end in \`${INPUT_SUFFIX}\``;
      report.add("invalid-name", location, `\`${name}\` cannot name a type.`, remedy);
    }
    if (holder || Object.hasOwn(builtIn, name) || Object.hasOwn(ENVELOPE_TYPES, name)) {
      const message = `The type \`${name}\` is already ${holder ? `declared in ${holder}` : "built in"}.`;
      report.add("duplicate-name", location, message, rename);
    } else declared.set(name, { module, entry });
  };
  for (const { module, entry: file } of catalog.typeFiles) {
    checkShape(file, ANY_MAPPING, report);
    for (const entry of file.members)
      declare(entry.name, module, entry, entry.keyLocation, "rename it, or refer to that one");
  }
  for (const { name, module, entry } of records)
    declare(name, module, entry, entry.location, "give this resource's type another name, under `type`");

  /** How a file in `module` refers to the type `name`. */
  const referenceTo = (name: string, module: string | undefined) => {
    const home = declared.get(name)?.module;
    if (home === undefined) return `svc:${builtIn[name]?.module}/types.yaml#/${name}`;
    return `${module === undefined ? `${home}/` : home === module ? "" : `../${home}/`}types.yaml#/${name}`;
  };

  const findType = (reference: Entry): string | undefined => {
    const folder = posix.relative("catalog", posix.dirname(reference.source.file));
    const written = reference.value as string;
    const [, isBuiltIn, file, name = refName(written)] = REFERENCE.exec(written) ?? [];
    const module = file ? posix.join(isBuiltIn ? "" : folder, posix.dirname(file)) : folder;
    const home = isBuiltIn && base ? builtIn[name]?.module : declared.get(name)?.module;
    if (home === module && REFERENCE.test(written)) return name;
    if (catalog.unreadable.has(`${module}/types`)) return undefined;
    if (isBuiltIn && base?.reportIfOff("type", name, reference.location)) return undefined;
    const meant = nearest(name, [...declared.keys(), ...Object.keys(builtIn)]);
    const remedy = meant
      ? `did you mean \`${referenceTo(meant, folder || undefined)}\`?`
      : "declare it in the module's types.yaml, and write `types.yaml#/Name`";
    report.add("unknown-type", reference.location, `\`${written}\` points at no type.`, remedy);
    return undefined;
  };

  const scope: SchemaScope = { report, findType, written: [] };
  const own: Record<string, TypeDefinition> = {};
  for (const [name, { module, entry }] of declared) {
    const isRecordType = records.some((record) => record.entry === entry);
    own[name] = { module, schema: isRecordType ? UNREADABLE : readSchema(entry, scope) };
  }
  const all = mapValues({ ...builtIn, ...own }, ({ schema }) => schema);

  for (const [name, { entry }] of declared) {
    if (!isDefinedAs(name, all[name] ?? {}, all, new Set())) continue;
    const remedy = "a type may hold itself only as a member or an item";
    report.add("circular-type", entry.keyLocation, `\`${name}\` is defined as itself.`, remedy);
    all[name] = UNREADABLE;
  }
  function define(name: string, schema: Schema): void {
    all[name] = schema;
    if (own[name]) own[name].schema = schema;
  }
  function resourceOf({ $ref }: Schema): string | undefined {
    if ($ref === undefined) return undefined;
    return (
      records.find(({ name }) => name === refName($ref))?.resource ?? resourceOf(all[refName($ref)] ?? {})
    );
  }
  return { scope, own, all, define, resourceOf };
}

function isDefinedAs(name: string, schema: Schema, types: Types, seen: Set<string>): boolean {
  if (schema.$ref === undefined) {
    return (schema.oneOf ?? schema.anyOf ?? []).some((branch) => isDefinedAs(name, branch, types, seen));
  }
  const target = refName(schema.$ref);
  if (target === name) return true;
  return !seen.has(target) && isDefinedAs(name, types[target] ?? {}, types, seen.add(target));
}
