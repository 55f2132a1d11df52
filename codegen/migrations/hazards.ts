import { WORKSPACE_COLUMN } from "../../runtime/storage/workspace-table.ts";
import { type ColumnSnapshot, type SchemaSnapshot, type TableSnapshot, uniqueSetsOf } from "./snapshot.ts";

/** A change that would alter or lose what rows hold, or that Postgres would refuse on a table that has rows. */
export interface Hazard {
  kind: "new-required" | "type" | "required" | "generated" | "same-default" | "enum";
  table?: string;
  column?: string;
  message: string;
  remedy: string;
}

/** By type, the other types that hold each of its values unchanged, and that Postgres converts it to by itself. */
const WIDER_TYPES: Record<string, string[]> = {
  smallint: ["integer", "bigint", "numeric", "real", "double precision", "text"],
  integer: ["bigint", "numeric", "double precision", "text"],
  bigint: ["numeric", "text"],
  uuid: ["text"],
  varchar: ["text"],
  text: ["varchar"],
};

export function hazardsBetween(before: SchemaSnapshot, after: SchemaSnapshot): Hazard[] {
  const enumNames = Object.values(before.enums).map(({ name }) => name);
  const inTables = Object.entries(after.tables).flatMap(([key, table]) => {
    const old = before.tables[key];
    if (!old) return [];
    const inColumns = Object.entries(table.columns).flatMap(([name, column]) =>
      columnHazards(`\`${table.name}.${name}\``, old.columns[name], column, enumNames),
    );
    return [...inColumns, ...uniquenessHazards(old, table)].map((hazard) => ({
      ...hazard,
      table: table.name,
    }));
  });
  const inEnums = Object.entries(before.enums).flatMap(([key, { name, values }]) =>
    values
      .filter((value) => after.enums[key]?.values.includes(value) === false)
      .map(
        (value): Hazard => ({
          kind: "enum",
          message: `The enum \`${name}\` would lose \`${value}\`, which fails if a row has that value.`,
          remedy: "keep the value",
        }),
      ),
  );
  return [...inTables, ...inEnums];
}

function columnHazards(
  name: string,
  old: ColumnSnapshot | undefined,
  column: ColumnSnapshot,
  enumNames: string[],
): Hazard[] {
  const hazards: Hazard[] = [];
  const add = (kind: Hazard["kind"], message: string, remedy: string) =>
    hazards.push({ kind, column: column.name, message, remedy });
  if (!old) {
    if (column.notNull && /^null$/i.test(String(column.default ?? null)) && !isComputed(column))
      add(
        "new-required",
        `The new column ${name} is required, and existing rows have no value for it.`,
        "give it a default, or let it be null",
      );
    return hazards;
  }
  // A generated column is worked out anew, whatever it held.
  if (!column.generated && !holdsEveryValue(old.type, column.type, enumNames)) {
    const message = `${name} would change from ${old.type} to ${column.type}, which may round, cut or refuse what rows hold.`;
    add("type", message, "keep the type, or add a second column");
  }
  if (column.notNull && !old.notNull)
    add(
      "required",
      `${name} would become required, which fails if a row has null there, whatever its default.`,
      "let it be null",
    );
  if (column.generated && !old.generated)
    add(
      "generated",
      `${name} would become a generated column, and lose what rows hold.`,
      "add a second column",
    );
  return hazards;
}

export const isComputed = ({ generated, identity, type }: ColumnSnapshot) =>
  Boolean(generated ?? identity) || type.endsWith("serial");

function holdsEveryValue(from: string, to: string, enumNames: string[]): boolean {
  if (from === to) return true;
  if (from.endsWith("[]") && to.endsWith("[]"))
    return holdsEveryValue(from.slice(0, -2), to.slice(0, -2), enumNames);
  const [old, next] = [partsOf(from), partsOf(to)];
  if (old.name !== next.name)
    return (
      next.size === undefined &&
      (enumNames.includes(from) ? ["text"] : (WIDER_TYPES[old.name] ?? [])).includes(to)
    );
  // A `char` pads its values to its length, and without one holds a single character.
  if (!/^(?:varchar|numeric|time)/.test(old.name)) return false;
  if (next.size === undefined || old.size === undefined) return next.size === undefined;
  return next.scale >= old.scale && next.size - next.scale >= old.size - old.scale;
}

/** `numeric(10, 2)` has the size 10 and the scale 2. */
function partsOf(type: string) {
  const [, size, scale = 0] = /\((\d+)(?:, ?(\d+))?\)/.exec(type) ?? [];
  const name = type.replace(/ ?\(.*\)/, "");
  return { name, size: size === undefined ? undefined : Number(size), scale: Number(scale) };
}

/** Existing rows all get the same value in a new column with a fixed default. */
function uniquenessHazards(old: TableSnapshot, table: TableSnapshot): Hazard[] {
  const isSameInEveryRow = (name: string) => {
    const given = table.columns[name]?.default;
    return !(name in old.columns) && given !== undefined && !/\(.*\)/.test(String(given).replace(/'.*'/, ""));
  };
  return uniqueSetsOf(table)
    .filter(({ where }) => where === undefined)
    .map(({ columns }) => columns.filter((name) => name !== WORKSPACE_COLUMN))
    .map((columns) => columns.map((part) => /^svc_unique_key\("(\w+)"\)$/.exec(part)?.[1] ?? part))
    .filter((columns) => columns.length > 0 && columns.every(isSameInEveryRow))
    .map((columns) => ({
      kind: "same-default",
      column: columns[0],
      message: `\`${table.name}.${columns.join(", ")}\` would be unique, yet every existing row would get its default.`,
      remedy: "let it be null, with no default",
    }));
}
