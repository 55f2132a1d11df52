import type { ReadContext } from "../core/handler.ts";
import type { Writer } from "../storage/statement.ts";

/** A tool's context has all of these. A job's transaction has no caller, and so lacks some. */
export interface RowContext
  extends Writer,
    Partial<Pick<ReadContext, "catalog" | "member" | "mayUse" | "mayCall">> {
  emit?(event: string, data: object): void;
}
