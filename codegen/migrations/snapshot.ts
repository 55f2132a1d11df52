import { join } from "node:path";
import { readIfPresent } from "../files.ts";

export type Named<Item> = Record<string, Item>;

export interface ColumnSnapshot {
  name: string;
  type: string;
  /** Only for an enum. */
  typeSchema?: string;
  notNull: boolean;
  primaryKey: boolean;
  default?: unknown;
  generated?: { as: string };
  identity?: unknown;
}

export interface TableSnapshot {
  name: string;
  columns: Named<ColumnSnapshot>;
  indexes: Named<{
    isUnique: boolean;
    where?: string;
    columns: { expression: string; isExpression: boolean }[];
  }>;
  foreignKeys: Named<{
    tableFrom: string;
    tableTo: string;
    columnsFrom: string[];
    columnsTo: string[];
    onDelete: string;
  }>;
  compositePrimaryKeys: Named<{ columns: string[] }>;
  uniqueConstraints: Named<{ columns: string[] }>;
  checkConstraints: Named<{ value: string }>;
  policies: Named<{ as?: string; using?: string; withCheck?: string }>;
}

/** The part of drizzle-kit's description of a schema that is read here. */
export interface SchemaSnapshot {
  tables: Named<TableSnapshot>;
  enums: Named<{ name: string; values: string[] }>;
}

/** What a resource's column holds, beyond what its SQL type says. */
export interface Meaning {
  /** In the resource's words, such as `money` or `array`. */
  type: string;
  values?: string[];
  /** For money, the column of its currency. */
  currency?: string;
}

/** `snapshot.json` in a migrations folder: the tables as they stand after its migrations. */
export interface Snapshot {
  migrations: string[];
  schema: SchemaSnapshot;
  /** By table and column, for the tables of resources. */
  fields?: Named<Named<Meaning>>;
}

export type Tables = Omit<Snapshot, "migrations">;

export const SNAPSHOT_FILE = "snapshot.json";

export function readSnapshot(folder: string): Snapshot | undefined {
  const text = readIfPresent(join(folder, SNAPSHOT_FILE));
  return text === undefined ? undefined : JSON.parse(text);
}

/** A table's key in `SchemaSnapshot.tables`. */
export const keyOf = (table: string) => `public.${table}`;

/** The tables and columns whose data would go. A generated column has none of its own. */
export function droppedData(before: SchemaSnapshot, after: SchemaSnapshot): Dropped[] {
  return Object.entries(before.tables).flatMap(([key, { name: table, columns }]): Dropped[] => {
    const next = after.tables[key];
    if (!next) return [{ table }];
    return Object.values(columns)
      .filter(({ name, generated }) => !generated && !Object.hasOwn(next.columns, name))
      .map(({ name }) => ({ table, column: name }));
  });
}

export interface Dropped {
  table: string;
  column?: string;
}

/** The columns of each of the table's unique constraints and unique indexes. */
export function uniqueSetsOf(table: TableSnapshot): { columns: string[]; where?: string }[] {
  const indexes = Object.values(table.indexes).filter(({ isUnique }) => isUnique);
  return [
    ...Object.values(table.uniqueConstraints),
    ...indexes.map(({ columns, where }) => ({ columns: columns.map(({ expression }) => expression), where })),
  ];
}
