import { type Row, rowsOf, ToolError } from "svc";
import { quoted } from "svc/internal";
import type { BusinessRecord } from "../../generated/types.ts";
import { objectTypes, records } from "./tables.ts";

export type ObjectTypeRow = Row<typeof objectTypes>;
type RecordRow = Row<typeof records>;

export const objectTypeRows = rowsOf(objectTypes, {
  noun: "object type",
  conflicts: {
    records_object_types_key: ({ key = "" }) => `The key ${quoted(key)} is taken. Choose another.`,
  },
});

export const recordRows = rowsOf(records, { noun: "record" });

/** A record of another type, which may be a hidden one, gets the same answer as one that does not exist. */
export function ofType(type: ObjectTypeRow, id: string, row: RecordRow | undefined): RecordRow {
  if (row?.object_type_id === type.id) return row;
  throw new ToolError("NOT_FOUND", `The object type ${type.key} has no record with the id ${quoted(id)}.`);
}

export function shownRecord(
  type: ObjectTypeRow,
  { id, object_type_id: _, ...rest }: RecordRow,
): BusinessRecord {
  return { id, objectTypeKey: type.key, ...rest };
}
