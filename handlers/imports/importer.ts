import type { JobTransaction, Member } from "svc";
import type { Reader } from "svc/internal";
import type { ImportKind } from "../../generated/types.ts";
import type { Entry } from "./kinds/shape.ts";
import type { ImportRow } from "./tables.ts";
import type { Tally } from "./tally.ts";

/** Where one batch is matched and, unless it is only being checked, written. */
export interface Batch extends Reader {
  readonly db: JobTransaction["db"] | Pick<JobTransaction["db"], "select" | "execute">;
  /** Absent while the file is being checked. */
  readonly writer: JobTransaction | undefined;
  readonly member: Member;
  readonly startedAt: string;
  readonly tally: Tally;
  /** A few texts that last from batch to batch, and across a restart. */
  readonly memory: ImportRow["memory"];
  /** Whether the starter could call one of the importer's `otherTools`, then and now. */
  may(tool: string): boolean;
  /** Counts something that a row names and that is not there, once however many batches of a dry run miss it. */
  made(plural: string, name: string, key?: string): void;
}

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
