import type { JobTransaction } from "svc";
import type { ImportKind } from "../../generated/types.ts";
import type { Batch } from "./batch.ts";
import type { Entry } from "./kinds/shape.ts";

/** How a module takes one kind of record into its tables. It keeps the rules that the module's tools keep. */
export interface Importer<Given = never> {
  kind: ImportKind;
  /** The tool that starts it. */
  tool: string;
  /** Tools whose work it does on the side, for a starter who may call them. */
  otherTools: string[];
  store(batch: Batch, entries: Entry<Given>[]): Promise<void>;
  finish?(
    transaction: JobTransaction,
    memory: Batch["memory"],
    status: "completed" | "failed",
  ): Promise<void>;
}
