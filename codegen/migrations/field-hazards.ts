import { resolve } from "../../runtime/contract/schema.ts";
import { identifier } from "../../runtime/resources/names.ts";
import { literal, quotedName } from "../../runtime/storage/quote.ts";
import { type Location, oneOf } from "../diagnostics/report.ts";
import type { Types } from "../model/schemas.ts";
import type { Field } from "../resources/field.ts";
import type { Resource } from "../resources/resource.ts";
import type { Hazard } from "./hazards.ts";
import { keyOf, type Meaning, type Named, type SchemaSnapshot, type Tables } from "./snapshot.ts";

/** A hazard in the words of a resource's file. */
export interface FieldHazard {
  location: Location;
  message: string;
  remedy: string;
  /** What `--allow-drop` does about it, if the user has nothing to add. */
  outcome?: string;
  /** The lines that it then adds to the migration. */
  conversion?: string[];
}

const TYPE_WORDS: Partial<Record<Field["kind"], string>> = { text: "string", time: "date-time" };

export function meaningsOf({ fields, definition }: Resource, types: Types): Named<Meaning> {
  const meaningOf = ({ kind, schema, values, currency }: Field): Meaning => {
    const { type } = resolve(schema, types);
    const [only = kind, ...others] = [type ?? []].flat().filter((name) => name !== "null");
    return {
      type: kind === "json" && others.length === 0 ? only : (TYPE_WORDS[kind] ?? kind),
      values: values?.toSorted(),
      currency: currency && definition.fields[currency]?.column,
    };
  };
  const plain = fields.filter(({ isStored, computed }) => isStored && !computed);
  return Object.fromEntries(plain.map((field) => [field.column, meaningOf(field)]));
}

/** Rewords the hazards of a resource's table, and adds those that change what rows mean without changing any SQL. */
export function fieldHazards(
  resource: Resource,
  ofTable: Hazard[],
  before: Tables,
  after: Tables,
): FieldHazard[] {
  const { table } = resource.definition;
  return resource.fields.flatMap((field) => {
    if (!field.isStored) return [];
    const { column } = field;
    const change = {
      table,
      field,
      old: before.fields?.[table]?.[column],
      meaning: after.fields?.[table]?.[column] as Meaning,
      oldType: before.schema.tables[keyOf(table)]?.columns[column]?.type,
    };
    const kinds = ofTable.filter((hazard) => hazard.column === column).map(({ kind }) => kind);
    const [from, to] = [before, after].map(({ schema }) => targetOf(schema, table, column));
    return [
      ...kinds.flatMap((kind) => reworded(kind, change) ?? []),
      ...(kinds.includes("type") ? [] : changeOfMeaning(change)),
      ...(from && to && from !== to ? [changeOfTarget(change, from)] : []),
    ];
  });
}

interface Change {
  table: string;
  field: Field;
  /** Unknown for a column that was written by hand, or computed. */
  old: Meaning | undefined;
  meaning: Meaning;
  oldType: string | undefined;
}

/** The place of the first of these keys that the field has, or else of its name. */
function placeOf({ entry }: Field, ...keys: string[]): Location {
  return (keys.map((key) => entry.at(key)).find(({ exists }) => exists) ?? entry).keyLocation;
}

function reworded(kind: Hazard["kind"], change: Change): FieldHazard | undefined {
  const { table, field, old, meaning } = change;
  const name = `\`${field.name}\``;
  if (kind === "new-required")
    return {
      location: placeOf(field, "required"),
      message: `The new field ${name} is required, and existing records have no value for it.`,
      remedy: field.reference ? "remove `required`" : "give it a `default`, or remove `required`",
    };
  if (kind === "generated")
    return {
      location: placeOf(field, "computed"),
      message: `${name} would become computed, and lose what records hold.`,
      remedy: "compute a new field instead",
      outcome: "replaces those values",
    };
  if (kind === "same-default")
    return {
      location: placeOf(field, "default", "default_sql"),
      message: `The new field ${name} would be unique, yet every existing record would get its default.`,
      remedy: "remove the default",
    };
  // A resource's integers are those that a double holds exactly.
  if (kind === "type")
    return old?.type === "integer" && meaning.type === "number" ? undefined : changeOfType(change);

  const cause = ["default", "default_sql", "merge"].find((key) => field.entry.at(key).exists);
  if (field.default === undefined && field.defaultSql === undefined)
    return {
      location: placeOf(field, "required"),
      message: `${name} would become required, which fails if a record has no value for it.`,
      remedy: "remove `required`",
    };
  const column = quotedName(field.column);
  return {
    location: placeOf(field, cause ?? "$ref"),
    message: `With a default, ${name} can no longer be null, which it may be in existing records.`,
    remedy: cause ? `remove \`${cause}\`` : "use a type that has no default",
    outcome: "gives them the default",
    conversion: [`UPDATE ${quotedName(table)} SET ${column} = DEFAULT WHERE ${column} IS NULL;`],
  };
}

function changeOfType({ field, old, meaning, oldType }: Change): FieldHazard {
  return {
    location: placeOf(field, "ref", "format", "type", "$ref"),
    message: `\`${field.name}\` would change from ${old?.type ?? oldType} to ${meaning.type}, which may alter or refuse what records hold.`,
    remedy: "keep the type, or add a second field",
  };
}

/** By type, the others whose values it cannot simply take over, though Postgres would let it. */
const MISREADS: Named<string[]> = {
  money: ["integer"],
  currency: ["string", "integer", "money", "reference", "uuid"],
  object: ["array", "json"],
  array: ["object", "json"],
};

function changeOfMeaning(change: Change): FieldHazard[] {
  const { table, field, old, meaning } = change;
  if (!old || !meaning) return [];
  const name = `\`${field.name}\``;
  if (MISREADS[meaning.type]?.includes(old.type))
    return [{ ...changeOfType(change), conversion: [placeToConvert(change)] }];
  if (old.currency && meaning.currency && old.currency !== meaning.currency)
    return [
      {
        location: placeOf(field, "currency"),
        message: `The amounts in ${name} are in the currency of \`${old.currency}\`, and would be read in that of \`${field.currency}\`.`,
        remedy: "keep the currency's field, or add a second amount",
        conversion: [placeToConvert(change)],
      },
    ];

  const { values } = meaning;
  const lost = old.values?.filter((value) => !values?.includes(value));
  if (!values || lost?.length === 0) return [];
  // An enum is plain text in the table, so a check that lasts a moment stops the migration if a row is left out.
  const [alter, check] = [
    `ALTER TABLE ${quotedName(table)}`,
    quotedName(identifier(table, field.column, "in_enum")),
  ];
  return [
    {
      location: placeOf(field, "enum", "$ref"),
      message: `Records may hold ${lost ? oneOf(lost) : "other values"} in ${name}, which its enum would not allow.`,
      remedy: lost ? "keep every value" : "remove the enum, or add a second field",
      conversion: [
        placeToConvert(change),
        `${alter} ADD CONSTRAINT ${check} CHECK (${quotedName(field.column)} IN (${values.map(literal).join(", ")}));`,
        `${alter} DROP CONSTRAINT ${check};`,
      ],
    },
  ];
}

const placeToConvert = ({ table, field }: Change) =>
  `-- Here, convert what ${quotedName(field.column)} holds in the table ${quotedName(table)}.`;

function targetOf(schema: SchemaSnapshot, table: string, column: string): string | undefined {
  const keys = Object.values(schema.tables[keyOf(table)]?.foreignKeys ?? {});
  return keys.find(({ columnsFrom }) => columnsFrom.length === 2 && columnsFrom[1] === column)?.tableTo;
}

function changeOfTarget(change: Change, from: string): FieldHazard {
  const { field } = change;
  return {
    location: placeOf(field, "ref"),
    message: `\`${field.name}\` holds ids from \`${from}\`, which \`${field.reference?.resource}\` does not have.`,
    remedy: "keep the `ref`, or add a second field",
    conversion: [placeToConvert(change)],
  };
}
