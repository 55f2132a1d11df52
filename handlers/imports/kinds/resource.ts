// How any resource is read, worked out from its declaration.

import type { FieldDefinition, ResourceDefinition } from "svc/internal";
import { linkNameOf } from "svc/internal/text";
import { folded, listed } from "../read/words.ts";
import { choicesOf, type Entry, type Field, type Shape, type Values } from "./shape.ts";
import { type Concept, NAME, VOCABULARY } from "./vocabulary.ts";

const TYPES: Partial<Record<FieldDefinition["kind"], Field["type"]>> = {
  time: "date_time",
  uuid: "text",
  reference: "text",
};

/** What may follow a link's name in a header, as in `Van plate`. */
const NAMING = listed("name,title,code,number,no,ref,reference,key,plate,registration,sku,email,external,id");

const isWritable = ({ access }: FieldDefinition) => access === undefined || access === "create_only";

/** The names of the columns that stand for a field. A link is its target's name, and the id that the target came with. */
function columnsFor(resource: ResourceDefinition, name: string, { reference }: FieldDefinition): string[] {
  if (!reference) return [name];
  const link = linkNameOf(resource, name);
  return reference.resource === "member" ? [link] : [link, `${link}_source_id`];
}

export const exportedOf = (resource: ResourceDefinition) => [
  "id",
  "source_id",
  ...Object.entries(resource.fields).flatMap(([name, field]) =>
    field.access === "hidden" ? [] : columnsFor(resource, name, field),
  ),
];

/** Each concept goes to one field: that of its name, or else the only one of its format, or else one that its words name. */
export function conceptsOf({ fields }: ResourceDefinition): Map<string, keyof typeof VOCABULARY> {
  const plain = Object.entries(fields).filter(
    ([, field]) => field.access !== "hidden" && ["text", "currency"].includes(field.kind),
  );
  const concepts = new Map<string, keyof typeof VOCABULARY>();
  for (const [concept, { headers = [] }] of Object.entries(VOCABULARY)) {
    const format = { email: "email", website: "uri" }[concept];
    const alike = plain.filter(([, field]) => (format ? field.format === format : field.kind === concept));
    const [name] =
      plain.find(([name]) => name === concept) ??
      (alike.length === 1 ? alike[0] : undefined) ??
      plain.find(([name]) => !(name in VOCABULARY) && headers.map(folded).includes(folded(name))) ??
      [];
    if (name && !concepts.has(name)) concepts.set(name, concept as keyof typeof VOCABULARY);
  }
  return concepts;
}

function typeOf({ fields }: ResourceDefinition, name: string, field: FieldDefinition): Field["type"] {
  if (field.values) return "choice";
  if (field.isMerged) return "object";
  if (field.format === "email") return "email";
  if (Object.values(fields).some(({ currency }) => currency === name)) return "currency";
  return TYPES[field.kind] ?? (field.kind as Field["type"]);
}

function fieldsOf(resource: ResourceDefinition): Field[] {
  const { fields, noun, labels, import: declared } = resource;
  const concepts = conceptsOf(resource);
  const ownWords = Object.entries(fields).flatMap(([name, { label }]) => [name, label].map(folded));
  const borrowed = (headers: string[] = []) => headers.filter((header) => !ownWords.includes(folded(header)));

  return Object.entries(fields).flatMap(([name, definition]): Field[] => {
    if (!isWritable(definition)) return [];
    const { label, kind, values, currency, reference } = definition;
    const known = concepts.get(name);
    const concept: Concept = known ? VOCABULARY[known] : {};
    const [column = name, sourceColumn] = columnsFor(resource, name, definition);
    const field: Field = {
      ...concept,
      name: column,
      type: typeOf(resource, name, definition),
      headers: [label, name, ...(declared?.headers?.[name] ?? []), ...borrowed(concept.headers)],
    };
    if (values)
      Object.assign(
        field,
        choicesOf(Object.fromEntries(values.map((value) => [value, declared?.words?.[name]?.[value] ?? []]))),
      );
    if (currency)
      field.currency = { field: currency, default: fields[currency]?.default as string | undefined };
    // People head a column of remarks so.
    if (name === "details") field.unlike = (texts) => !texts.some((text) => text.startsWith("{"));
    if (kind === "money") field.harmless = ["amount"];
    if (kind === "money") field.headers?.push(mainUnitHeader(resource, name));
    if (kind === "boolean") field.headers?.push(name.replace(/^(?:is|has)_/, ""), `is ${name}`);
    if (kind === "date" || kind === "time") {
      field.harmless = listed("date,time,on,at");
      field.headers?.push(`${name.replace(/_(?:at|on)$/, "")} date`);
    }
    if (name === declared?.identity.name && !known) {
      const plain = ["name", "title"].includes(name) ? ["name", "title", ...NAME] : [];
      field.otherwise = [{ headers: borrowed([...plain, noun, labels.one]) }];
    }
    if (!reference) return [field];
    const target = reference.label;
    const isOnlyLink =
      Object.values(fields).filter((other) => other.reference?.label === target).length === 1;
    field.headers?.push(`${column} name`);
    field.otherwise = [
      { headers: [column, label, ...borrowed(isOnlyLink ? [target] : [])], harmless: NAMING },
    ];
    return sourceColumn ? [field, { name: sourceColumn, type: "text", longest: 255 }] : [field];
  });
}

/** Puts each value such as `details.fax` into its object, over what the object's own column gave. */
function assembled(values: Values, objects: string[]): Values {
  const record: Values = {};
  // Without a prototype, `__proto__` is a key like any other.
  for (const name of objects) record[name] = Object.assign(Object.create(null), values[name]);
  for (const name in values) {
    const dot = name.indexOf(".");
    if (dot > 0) (record[name.slice(0, dot)] as Values)[name.slice(dot + 1)] = values[name];
    else record[name] ??= values[name];
  }
  return record;
}

/** With `isExternalIdTheSource`, another program's `External ID` is taken for its own id, and not for our field. */
export function resourceShape(resource: ResourceDefinition, isExternalIdTheSource: boolean): Shape {
  const { noun, labels, indexes, import: declared } = resource;
  const ids = declared?.headers?.source_id ?? [];
  const own = fieldsOf(resource).map((field) =>
    field.name === "external_id" ? { ...field, isByNameOnly: isExternalIdTheSource } : field,
  );
  // A field that is called like one of these has the column to itself.
  const headers = [
    "record id",
    ...ids,
    `${noun} id`,
    ...(isExternalIdTheSource ? ["external id"] : []),
    "id",
  ].filter((header) => header === "external id" || !own.some(({ name }) => folded(name) === folded(header)));
  const objects = own.filter(({ type }) => type === "object").map(({ name }) => name);
  const unique = indexes.flatMap(({ on, isUnique }) => (isUnique && on.length === 1 ? on : []));
  const keys = ["source_id", "external_id", ...unique];
  const needed = Object.entries(resource.fields).flatMap(([name, field]) =>
    field.isRequired && isWritable(field) ? [columnsFor(resource, name, field)] : [],
  );
  const name = declared?.identity.name ?? "";
  const unpriced = own.filter(({ currency }) => currency && currency.default === undefined);

  return {
    fields: [{ name: "source_id", type: "id", headers }, ...own],
    // A contact is someone at the record as often as the record itself.
    prefixes: [noun, labels.one, ...ids.flatMap((header) => /^(?!contact)(.+) id$/i.exec(header)?.[1] ?? [])],
    required: needed.length > 0 ? needed : [own.map(({ name }) => name)],
    keys,
    hidden: Object.keys(resource.fields).filter((name) => resource.fields[name]?.access === "hidden"),
    exported: exportedOf(resource),
    keyOf: (text) => text(name),
    fold(lines, { tally }) {
      const { line, values } = lines[0] as Entry;
      if (
        values.is_currency_missing &&
        unpriced.some(({ name, currency }) => name in values && !values[currency?.field ?? ""])
      )
        tally.note(
          "Amounts with no currency, read as having two decimals. --currency gives them one",
          `line ${line}`,
        );
      return assembled(values, objects);
    },
  };
}

/** Under its field's own name, an exported amount is in the minor unit. In the main unit it needs another header. */
export function mainUnitHeader({ fields }: Pick<ResourceDefinition, "fields">, name: string): string {
  const plain = name.replace(/(?<=.)(?:_cents|Cents)$/, "");
  return Object.hasOwn(fields, plain) ? `${name}_in_main_unit` : plain;
}
