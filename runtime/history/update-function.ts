// The trigger function that records an update. It names each column, so it converts only the changed ones to JSON.
// One function for all tables would convert both whole rows and compare them with a query.

import { hash } from "node:crypto";
import { AUTHOR_SETTING, UNRECORDED } from "../storage/author.ts";
import { literal, quotedName } from "../storage/quote.ts";

export const UPDATE_FUNCTION_PREFIX = "svc_record_update_";

export interface StoredColumn {
  name: string;
  type: string;
  /** False under a collation that takes different texts for equal. */
  isDeterministic: boolean;
}

/** Values of these types that are equal also have equal JSON. Some other types have a looser `=`, or none. */
const COMPARABLE = /^_?(?:text|varchar|uuid|bool|int[248]|float8|numeric|date|timestamptz|jsonb)$/;

const AUTHOR = "call_id tool receipt_id member_id key_id run_id import_id undo_id undoes is_redo".split(" ");

function recordIfChanged({ name, type, isDeterministic }: StoredColumn): string {
  const [before, after] = ["OLD", "NEW"].map((row) => `${row}.${quotedName(name)}`);
  const differs =
    COMPARABLE.test(type) && isDeterministic
      ? `${before} IS DISTINCT FROM ${after}`
      : `to_jsonb(${before}) IS DISTINCT FROM to_jsonb(${after})`;
  return `IF ${differs} THEN
    old_values := old_values || jsonb_build_object(${literal(name)}, ${before});
    new_values := new_values || jsonb_build_object(${literal(name)}, ${after});
  END IF;`;
}

/** The function for a table with these recorded columns. Its name changes whenever they or their types do. */
export function updateFunction(columns: StoredColumn[]): { name: string; definition: string } {
  // A migration leaves at the first line, before any column that it may have dropped is looked up.
  const body = `DECLARE author svc_changes; old_values jsonb := '{}'; new_values jsonb := '{}';
BEGIN
  IF current_setting('${AUTHOR_SETTING}', true) = '${UNRECORDED}' THEN RETURN NULL; END IF;
  ${columns.map(recordIfChanged).join("\n  ")}
  IF old_values - 'updated_at' = new_values - 'updated_at' THEN RETURN NULL; END IF;
  author := svc_change_author();
  INSERT INTO svc_changes (workspace_id, record_id, table_name, action, before, after, ${AUTHOR.join(", ")})
  VALUES (OLD.workspace_id, OLD.id, TG_TABLE_NAME, 'updated', old_values, new_values,
    ${AUTHOR.map((column) => `author.${column}`).join(", ")});
  RETURN NULL;
END`;
  // An open connection remembers the types with which it first ran a function, so a new type needs a new function.
  const name = UPDATE_FUNCTION_PREFIX + hash("sha256", JSON.stringify([body, columns])).slice(0, 16);
  const definition = `create or replace function ${name}() returns trigger
    language plpgsql set timezone = 'UTC' as ${literal(body)}`;
  return { name, definition };
}
