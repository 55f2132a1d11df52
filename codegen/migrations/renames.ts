import { isDeepStrictEqual } from "node:util";
import { quotedName } from "../../runtime/storage/quote.ts";
import { withNameReplaced } from "../sql.ts";
import { keyOf, type Named, type SchemaSnapshot, type TableSnapshot, type Tables } from "./snapshot.ts";

export interface Rename {
  /** For a column, its table's new name. Without it, a table is renamed. */
  table?: string;
  from: string;
  to: string;
}

const DEPENDENTS = [
  "compositePrimaryKeys",
  "uniqueConstraints",
  "foreignKeys",
  "checkConstraints",
  "indexes",
] as const;

/**
 * The statements for the `declared` renames, and the tables as they then stand. A generated column, an index or a
 * constraint that differs in `after` by its name alone is renamed too, which spares building it again.
 */
export function applyRenames(
  before: Tables,
  declared: Rename[],
  after: SchemaSnapshot,
): { renamed: Tables; statements: string[] } {
  const renamed = structuredClone(before);
  const statements = declared.map(({ table, from, to }) =>
    table === undefined ? renameTable(renamed, from, to) : renameColumn(renamed, table, from, to),
  );
  const namesInUse = new Set(
    Object.values(before.schema.tables).flatMap((table) => [
      table.name,
      ...DEPENDENTS.flatMap((kind) => Object.keys(table[kind])),
    ]),
  );
  for (const [key, table] of Object.entries(renamed.schema.tables)) {
    const next = after.tables[key];
    if (!next) continue;
    for (const [from, to] of twinsIn(table.columns, next.columns))
      if (table.columns[from]?.generated) statements.push(renameColumn(renamed, table.name, from, to));
    for (const kind of DEPENDENTS)
      for (const [from, to] of twinsIn(table[kind], next[kind]))
        if (!namesInUse.has(to)) statements.push(renameDependent(table, kind, from, to));
  }
  return { renamed, statements };
}

/** Pairs each item that is gone with a new one that is the same but for its name. */
function twinsIn(before: Named<object>, after: Named<object>): [string, string][] {
  const added = new Set(Object.keys(after).filter((name) => !Object.hasOwn(before, name)));
  return Object.keys(before).flatMap((from): [string, string][] => {
    if (Object.hasOwn(after, from)) return [];
    const to = [...added].find((name) => isDeepStrictEqual({ ...before[from], name }, after[name]));
    if (to === undefined) return [];
    added.delete(to);
    return [[from, to]];
  });
}

function move<Item>(items: Named<Item> | undefined, from: string, to: string): Item | undefined {
  if (!items || !Object.hasOwn(items, from)) return undefined;
  items[to] = items[from] as Item;
  delete items[from];
  return items[to];
}

const foreignKeysIn = ({ tables }: SchemaSnapshot) =>
  Object.values(tables).flatMap(({ foreignKeys }) => Object.values(foreignKeys));

function renameTable({ schema, fields }: Tables, from: string, to: string): string {
  (move(schema.tables, keyOf(from), keyOf(to)) as TableSnapshot).name = to;
  move(fields, from, to);
  for (const key of foreignKeysIn(schema)) {
    if (key.tableFrom === from) key.tableFrom = to;
    if (key.tableTo === from) key.tableTo = to;
  }
  return `ALTER TABLE ${quotedName(from)} RENAME TO ${quotedName(to)};`;
}

/** Postgres follows the rename in all that uses the column, so the snapshot does too. */
function renameColumn({ schema, fields }: Tables, tableName: string, from: string, to: string): string {
  const table = schema.tables[keyOf(tableName)] as TableSnapshot;
  const inName = (name: string) => (name === from ? to : name);
  const inSql = (sql: string) => withNameReplaced(sql, from, to);

  Object.assign(move(table.columns, from, to) as object, { name: to });
  for (const { generated } of Object.values(table.columns)) if (generated) generated.as = inSql(generated.as);
  for (const check of Object.values(table.checkConstraints)) check.value = inSql(check.value);
  for (const key of [...Object.values(table.compositePrimaryKeys), ...Object.values(table.uniqueConstraints)])
    key.columns = key.columns.map(inName);
  for (const index of Object.values(table.indexes)) {
    if (index.where) index.where = inSql(index.where);
    for (const part of index.columns) part.expression = (part.isExpression ? inSql : inName)(part.expression);
  }
  for (const key of foreignKeysIn(schema)) {
    if (key.tableTo === tableName) key.columnsTo = key.columnsTo.map(inName);
    if (key.tableFrom !== tableName) continue;
    key.columnsFrom = key.columnsFrom.map(inName);
    key.onDelete = key.onDelete.replace(quotedName(from), quotedName(to));
  }
  move(fields?.[tableName], from, to);
  for (const meaning of Object.values(fields?.[tableName] ?? {}))
    if (meaning.currency === from) meaning.currency = to;
  return `ALTER TABLE ${quotedName(tableName)} RENAME COLUMN ${quotedName(from)} TO ${quotedName(to)};`;
}

function renameDependent(table: TableSnapshot, kind: (typeof DEPENDENTS)[number], from: string, to: string) {
  Object.assign(move<object>(table[kind], from, to) as object, { name: to });
  return kind === "indexes"
    ? `ALTER INDEX ${quotedName(from)} RENAME TO ${quotedName(to)};`
    : `ALTER TABLE ${quotedName(table.name)} RENAME CONSTRAINT ${quotedName(from)} TO ${quotedName(to)};`;
}
