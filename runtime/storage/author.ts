// The history's triggers read these settings. See migrations/0009_history_functions.sql.

/** Who a transaction's changes are credited to. Each member is stored in the history's column of that name. */
export interface Author {
  tool?: string;
  receipt_id?: string | null;
  member_id?: string;
  key_id?: string | null;
  run_id?: string | null;
  import_id?: string;
  undo_id?: string;
  undoes?: number;
  is_redo?: boolean;
}

/** It holds an `Author` as JSON, or `UNRECORDED`. */
export const AUTHOR_SETTING = "svc.author";

/** While this is the author, changes leave no history. It is for migrations. */
export const UNRECORDED = "unrecorded";

/** The `call_id` of the transaction's changes. The first change sets it, and emptying it starts another call. */
export const CALL_SETTING = "svc.call_id";
