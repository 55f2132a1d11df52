// What a resource's file says of its import and export, and the hidden fields by which an import finds a record again.

import {
  foldedKeySql,
  type Identity,
  IMPORTED_NAME_LENGTH,
  type ImportDefinition,
  type IndexDefinition,
  isWritable,
} from "../../runtime/contract/resource.ts";
import { identifier } from "../../runtime/resources/names.ts";
import { literal, quotedName } from "../../runtime/storage/quote.ts";
import { inWords } from "../../runtime/text/phrases.ts";
import { didYouMean, type Report } from "../diagnostics/report.ts";
import type { Entry } from "../load/entry.ts";
import type { Field } from "./field.ts";
import type { FieldFile } from "./format.ts";
import { type Heading, writtenOperation } from "./heading.ts";

const REACHES = /\b(?:(?:tele)?phone|mobile|website|address)\b/;
const MEASURES: Field["kind"][] = ["reference", "date", "time", "money", "number"];

const isFreeText = ({ kind, values }: Field) => kind === "text" && !values;
const namesOf = (fields: Field[]) => fields.map(({ name }) => name);

/** `declared` are the stored fields of the file. */
export function readImport({ entry, names, file }: Heading, declared: Field[], report: Report) {
  const at = entry.at("operations", "import");
  const { kind, contact, match = {}, headers, words } = writtenOperation(file ?? {}, "import");
  const writable = declared.filter(isWritable);
  const texts = writable.filter(isFreeText);
  const scalars = writable.filter((field) => field.kind !== "json");
  const objects = writable.filter(({ isMerged }) => isMerged);

  function check(path: unknown, { location }: Pick<Entry, "location">, known: string[], what: string) {
    if (typeof path !== "string" || known.includes(path)) return;
    const remedy = didYouMean(path, known, "name a field that callers can set");
    report.add("unknown-field", location, `\`${path}\` is not ${what}.`, remedy);
  }
  const checkPath = (path: unknown, place: Pick<Entry, "location">, known: string[], what: string) => {
    if (!objects.some(({ name }) => String(path).startsWith(`${name}.`) && path !== `${name}.`))
      check(path, place, known, `${what}, or a key of a merged object as in \`details.phone\``);
  };
  check(match.name, at.at("match", "name"), namesOf(texts), "a text field");
  checkPath(match.email, at.at("match", "email"), namesOf(texts), "a text field");
  for (const item of at.at("match", "compared").items)
    checkPath(item.value, item, namesOf(scalars), "a field with a single value");
  for (const item of at.at("match", "distinct").items)
    check(item.value, item, namesOf(scalars), "a field with a single value");
  for (const { name, keyLocation } of at.at("headers").members)
    checkPath(name, { location: keyLocation }, [...namesOf(writable), "source_id", "external_id"], "a field");
  for (const { name, keyLocation, members } of at.at("words").members) {
    const enums = writable.filter(({ values }) => values);
    check(name, { location: keyLocation }, namesOf(enums), "a field with an `enum`");
    const { values } = enums.find((field) => field.name === name) ?? {};
    for (const word of members.filter((member) => values?.includes(member.name) === false)) {
      const remedy = didYouMean(word.name, values ?? [], "name one of its values");
      report.add("invalid-value", word.keyLocation, `\`${name}\` has no value \`${word.name}\`.`, remedy);
    }
  }

  const name = (match.name ?? usualName(texts)) || undefined;
  const email = (match.email ?? texts.find(({ format }) => format === "email")?.name) || undefined;
  const reaches = texts.filter((field) => field.name !== name && REACHES.test(inWords(field.name)));
  const measures = scalars.filter(
    (field) => field.name !== name && (MEASURES.includes(field.kind) || field.isRequired),
  );
  const identity: Identity = {
    name,
    email,
    compared: match.compared ?? [...new Set([...(email ? [email] : []), ...namesOf(reaches)])],
    distinct: match.distinct ?? (contact ? [] : namesOf(measures)),
  };
  const exported = writtenOperation(file ?? {}, "export").kind;
  return { kind: kind ?? exported ?? names.plural, identity, contact, headers, words } as ImportDefinition;
}

function usualName(texts: Field[]): string | undefined {
  const plain = texts.filter(({ format }) => !format);
  const candidates = [
    ...plain.filter(({ isRequired }) => isRequired),
    ...plain.filter((one) => one.isSearched),
  ];
  const named = candidates.find(({ name }) => name === "name" || name === "title");
  return (named ?? candidates.find((one) => one.isRequired && one.written.unique) ?? candidates[0])?.name;
}

/** The keys are stored, since row-level security keeps a look-up from using an index on a function. */
export function hiddenFieldsOf(
  { names, file }: Heading,
  { name, email, distinct }: Identity,
  declared: Field[],
) {
  const fieldOf = (path: string) => declared.find((field) => field.name === path) as Field;
  function valueAt(path: string): string {
    const [field = "", ...key] = path.split(".");
    const column = quotedName(fieldOf(field).column);
    return key.length > 0 ? `${column} ->> ${literal(key.join("."))}` : column;
  }
  const text: FieldFile = { type: "string", access: "hidden" };
  const keyOf = (path: string) => ({
    ...text,
    format: "uuid",
    computed: foldedKeySql(valueAt(path)),
  });
  const fields: Record<string, FieldFile> = { _source_id: text };
  const indexes: IndexDefinition[] = [
    { name: "source", on: ["_source_id"], where: "source_id is not null", isUnique: true },
  ];
  if (name) {
    fields._name_key = keyOf(name);
    fields._imported_name = { ...text, maxLength: IMPORTED_NAME_LENGTH };
    indexes.push(
      { name: "name_key", on: ["_name_key", ...distinct.filter((path) => fieldOf(path).reference)] },
      { name: "imported_name", on: ["_imported_name"], where: `imported_name <> ${valueAt(name)}` },
    );
  }
  if (email) {
    fields._email_key = keyOf(email);
    indexes.push({ name: "email_key", on: ["_email_key"], where: "email_key is not null" });
  }
  const keys = new Map(
    [email && [email, "_email_key"], name && [name, "_name_key"]].filter(Boolean) as [string, string][],
  );
  const uniqueKeys = [
    ...declared.filter(({ written }) => written.unique).map((field) => [field.name]),
    ...(file?.unique ?? []).map((key) => key.fields),
  ];
  for (const key of uniqueKeys) {
    const parts = declared.filter((field) => key.includes(field.name));
    const texts = parts.filter((field) => isFreeText(field) && !field.computed);
    const isIndexed = parts.length === 1 && keys.has(key[0] as string);
    if (texts.length === 0 || isIndexed) continue;
    for (const { name: part, column } of texts.filter((field) => !keys.has(field.name))) {
      const hidden = `_${part}_key` in fields ? `_${part}_unique_key` : `_${part}_key`;
      fields[hidden] = { ...keyOf(part), column: `_${column}_key` };
      keys.set(part, hidden);
    }
    const on = parts.map((part) => keys.get(part.name) ?? part.name);
    const index = { name: `by_key_${parts.map(({ column }) => column).join("_")}`, on };
    if (!indexes.some((other) => other.name === index.name)) indexes.push(index);
  }
  return {
    fields,
    indexes: indexes.map((index) => ({ ...index, name: identifier(names.table, index.name) })),
  };
}

/** An export's `source_id` is the record's id in its first file, so no field can have that name either. */
export function checkNamesAreFree(declared: Field[], hidden: Field[], report: Report): void {
  const taken = ["source_id", ...hidden.flatMap(({ name, column }) => [name, column])];
  for (const { name, column, entry } of declared) {
    const clash = [name, column].find((one) => taken.includes(one));
    if (!clash) continue;
    const remedy = "rename this field, or write `import: false` and `export: false` under `operations`";
    report.add("reserved-member", entry.keyLocation, `Import and export use \`${clash}\`.`, remedy);
  }
}
