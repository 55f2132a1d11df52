import { join } from "node:path";
import { readIfPresent } from "../files.ts";

type Named<Item> = Record<string, Item>;

export interface ColumnSnapshot {
  type: string;
  notNull: boolean;
  default?: unknown;
  generated?: unknown;
  identity?: unknown;
}

export interface TableSnapshot {
  name: string;
  columns: Named<ColumnSnapshot>;
  indexes: Named<{ isUnique: boolean; where?: string; columns: { expression: string }[] }>;
  foreignKeys: Named<{ tableTo: string; columnsFrom: string[]; columnsTo: string[] }>;
  compositePrimaryKeys: Named<{ columns: string[] }>;
  uniqueConstraints: Named<{ columns: string[] }>;
  checkConstraints: Named<unknown>;
  policies: Named<{ as?: string }>;
}

/** The part of drizzle-kit's description of a schema that is read here. */
export interface SchemaSnapshot {
  tables: Named<TableSnapshot>;
  enums: Named<{ name: string; values: string[] }>;
}

/** `snapshot.json` in a migrations folder: the tables as they stand after its migrations. */
export interface Snapshot {
  migrations: string[];
  schema: SchemaSnapshot;
}

export const SNAPSHOT_FILE = "snapshot.json";

export function readSnapshot(folder: string): Snapshot | undefined {
  const text = readIfPresent(join(folder, SNAPSHOT_FILE));
  return text === undefined ? undefined : JSON.parse(text);
}

function shared<Item>(before: Named<Item>, after: Named<unknown>): Named<Item> {
  return Object.fromEntries(Object.entries(before).filter(([name]) => name in after));
}

/** `before` without whatever `after` lacks. */
export function withoutRemoved(before: SchemaSnapshot, after: SchemaSnapshot): SchemaSnapshot {
  const tables: Named<TableSnapshot> = {};
  for (const [key, table] of Object.entries(before.tables)) {
    const next = after.tables[key];
    if (!next) continue;
    tables[key] = {
      ...table,
      columns: shared(table.columns, next.columns),
      indexes: shared(table.indexes, next.indexes),
      foreignKeys: shared(table.foreignKeys, next.foreignKeys),
      uniqueConstraints: shared(table.uniqueConstraints, next.uniqueConstraints),
      checkConstraints: shared(table.checkConstraints, next.checkConstraints),
      policies: shared(table.policies, next.policies),
    };
  }
  return { ...before, tables, enums: shared(before.enums, after.enums) };
}

/** The tables and columns whose data would go. */
export function droppedData(before: SchemaSnapshot, after: SchemaSnapshot): string[] {
  return Object.entries(before.tables).flatMap(([key, { name, columns }]) => {
    const next = after.tables[key];
    if (!next) return [name];
    return Object.keys(columns).flatMap((column) => (column in next.columns ? [] : [`${name}.${column}`]));
  });
}

/** The columns of each of the table's unique constraints and unique indexes. */
export function uniqueSetsOf(table: TableSnapshot): { columns: string[]; where?: string }[] {
  const indexes = Object.values(table.indexes).filter(({ isUnique }) => isUnique);
  return [
    ...Object.values(table.uniqueConstraints),
    ...indexes.map(({ columns, where }) => ({ columns: columns.map(({ expression }) => expression), where })),
  ];
}
