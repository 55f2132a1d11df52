import { isDeepStrictEqual } from "node:util";
import { mapValues } from "../../runtime/contract/schema.ts";
import { mentions } from "../sql.ts";
import { isComputed } from "./hazards.ts";
import type { ColumnSnapshot, Named, SchemaSnapshot, TableSnapshot } from "./snapshot.ts";

type Step = (table: TableSnapshot, next: TableSnapshot) => TableSnapshot;

const where = <Item>(items: Named<Item>, isKept: (item: Item, name: string) => unknown): Named<Item> =>
  Object.fromEntries(Object.entries(items).filter(([name, item]) => isKept(item, name)));

/**
 * The schemas that lead from `before` to the last one short of `after`, in which the plain columns are as wanted but
 * nothing new constrains them yet. Given the whole change at once, drizzle-kit would order its statements wrongly,
 * lose the indexes of a generated column that it makes anew, and stop to ask at the terminal what is a rename.
 */
export function stagesBetween(before: SchemaSnapshot, after: SchemaSnapshot): SchemaSnapshot[] {
  const apply = (step: Step, schema: SchemaSnapshot) => ({
    ...schema,
    tables: mapValues(schema.tables, (table) => {
      const next = Object.values(after.tables).find(({ name }) => name === table.name);
      return next ? step(table, next) : table;
    }),
  });
  const detached = apply(withoutDependents, before);
  const underived = apply(withoutStaleGenerated, detached);
  const tables = where(underived.tables, (_, key) => after.tables[key]);
  const dropped = apply(withoutRemovedColumns, { ...underived, tables });
  const retyped = apply(withNewTypes, { ...dropped, enums: { ...before.enums, ...after.enums } });
  return [detached, underived, dropped, retyped, apply(withPlainColumns, retyped)];
}

/** The columns that change their type, and those that go, for good or to be generated anew. */
function disturbedColumns(table: TableSnapshot, next: TableSnapshot) {
  const namesWhere = (test: (old: ColumnSnapshot, column?: ColumnSnapshot) => unknown) =>
    new Set(Object.keys(where(table.columns, (old, name) => test(old, next.columns[name]))));
  const retyped = namesWhere((old, column) => column && column.type !== old.type);
  const going = namesWhere(
    (old, column) =>
      !column ||
      (column.generated &&
        (column.generated.as !== old.generated?.as ||
          column.type !== old.type ||
          mentions(column.generated.as, retyped))),
  );
  return { retyped, going };
}

function withoutDependents(table: TableSnapshot, next: TableSnapshot): TableSnapshot {
  const { retyped, going } = disturbedColumns(table, next);
  const disturbed = new Set([...retyped, ...going]);
  const lasting = <Item>(
    [items, wanted]: [Named<Item>, Named<Item>],
    partsOf: (item: Item) => { columns?: string[]; sql?: (string | undefined)[] },
  ) =>
    where(items, (item, name) => {
      const { columns = [], sql = [] } = partsOf(item);
      const isDisturbed = columns.some((column) => going.has(column)) || mentions(sql.join("\n"), disturbed);
      return !isDisturbed && isDeepStrictEqual(item, wanted[name]);
    });
  return {
    ...table,
    indexes: lasting([table.indexes, next.indexes], (index) => ({
      columns: index.columns.map(({ expression }) => expression),
      sql: [index.where, ...index.columns.map((part) => (part.isExpression ? part.expression : ""))],
    })),
    foreignKeys: lasting([table.foreignKeys, next.foreignKeys], (key) => ({ columns: key.columnsFrom })),
    uniqueConstraints: lasting([table.uniqueConstraints, next.uniqueConstraints], (key) => key),
    checkConstraints: lasting([table.checkConstraints, next.checkConstraints], ({ value }) => ({
      sql: [value],
    })),
    policies: lasting([table.policies, next.policies], (policy) => ({
      sql: [policy.using, policy.withCheck],
    })),
  };
}

/** A column that stops being generated keeps what it holds. A default goes if its column's type is to change. */
function withoutStaleGenerated(table: TableSnapshot, next: TableSnapshot): TableSnapshot {
  const { retyped, going } = disturbedColumns(table, next);
  const columns = mapValues(
    where(table.columns, ({ generated }, name) => !(generated && going.has(name))),
    (column) => ({
      ...column,
      generated: next.columns[column.name]?.generated && column.generated,
      default: retyped.has(column.name) ? undefined : column.default,
    }),
  );
  return { ...table, columns };
}

function withoutRemovedColumns(table: TableSnapshot, next: TableSnapshot): TableSnapshot {
  const { going } = disturbedColumns(table, next);
  return { ...table, columns: where(table.columns, (_, name) => !going.has(name)) };
}

function withNewTypes(table: TableSnapshot, next: TableSnapshot): TableSnapshot {
  const columns = mapValues(table.columns, (column) => {
    const { type, typeSchema } = next.columns[column.name] as ColumnSnapshot;
    return { ...column, type, typeSchema };
  });
  return { ...table, columns };
}

/** A column that rows may have no value for is made required last, so that they can be given one in between. */
function withPlainColumns(table: TableSnapshot, next: TableSnapshot): TableSnapshot {
  const plain = mapValues(
    where(next.columns, ({ generated }) => !generated),
    (column) => {
      const isFilled = table.columns[column.name]?.notNull ?? column.default !== undefined;
      return isFilled || isComputed(column) || column.primaryKey ? column : { ...column, notNull: false };
    },
  );
  return { ...table, columns: { ...table.columns, ...plain } };
}
