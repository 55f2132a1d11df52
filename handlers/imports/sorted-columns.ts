import { groupedBy } from "svc/internal/text";
import type { ImportColumn } from "../../generated/types.ts";

/** A file's columns by where they went: to a field, under a key of an object such as `details`, or nowhere. */
export function sortedColumns(columns: ImportColumn[]) {
  const objectOf = ({ field }: ImportColumn) => /^(\w+)\./.exec(field ?? "")?.[1];
  const kept = [...groupedBy(columns.filter(objectOf), objectOf)];
  return {
    /** A column that keeps its name as a key is only among the `kept`. */
    read: columns.filter(
      (column) => column.field !== null && column.field !== `${objectOf(column)}.${column.name}`,
    ),
    kept: kept.map(([object, some]) => [object as string, some.map(({ name }) => name)] as const),
    leftOut: columns.flatMap(({ name, field }) => (field === null ? name : [])),
  };
}
