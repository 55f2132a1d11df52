import type { JobTransaction, Member } from "svc";
import { type HistoryViewer, quoted, type Reader } from "svc/internal";
import type { ImportSample } from "../../generated/types.ts";
import type { ImportRow } from "./tables.ts";
import type { Tally } from "./tally.ts";

/** Where one batch is matched and, unless it is only being checked, written. */
export interface Batch extends Reader {
  readonly db: JobTransaction["db"] | Pick<JobTransaction["db"], "select" | "execute">;
  /** Absent while the file is being checked. */
  readonly writer: JobTransaction | undefined;
  readonly member: Member;
  readonly startedAt: string;
  readonly timeZone: string;
  /** The file's ids and values outrank what is here. */
  readonly overwrite: boolean;
  /** The user has named the column that identifies a row. */
  readonly isIdMapped: boolean;
  /** Whoever started it, as they are now. */
  readonly caller: HistoryViewer;
  /** Whether the report lists the changes. Those of a real import are in the history. */
  readonly listsChanges: boolean;
  /** In a preview that asks for it, the first records as they would be stored. */
  readonly sample?: ImportSample;
  readonly tally: Tally;
  /** A few texts that last from batch to batch, and across a restart. */
  readonly memory: ImportRow["memory"];
  /** Whether the starter could call one of the importer's `otherTools`, then and now. */
  may(tool: string): boolean;
  /** Counts something that a row names and that is not there, once however many batches of a dry run miss it. */
  made(plural: string, name: string, key?: string): void;
}

interface Setting extends Pick<Batch, "caller" | "tally" | "writer" | "sample"> {
  row: Pick<ImportRow, "created_at" | "memory" | "other_tools" | "options" | "dry_run">;
  /** What `made` has counted so far. */
  named: Set<string>;
}

export function newBatch({ row, named, ...rest }: Setting): Batch {
  const { db, session, member, mayCall } = rest.caller;
  const allowed = row.other_tools.filter(mayCall);
  return {
    ...rest,
    startedAt: row.created_at,
    timeZone: row.options.timeZone ?? "UTC",
    overwrite: row.options.overwrite === true,
    isIdMapped: Object.entries(row.options.map ?? {}).some((pair) =>
      pair.some((side) => /^_?source_id$/.test(side)),
    ),
    db,
    session,
    member,
    listsChanges: row.dry_run,
    memory: { ...row.memory },
    may: (tool) => allowed.includes(tool),
    made(plural, name, key = name.toLowerCase()) {
      if (!named.has(`${plural} ${key}`)) rest.tally.made(plural, quoted(name));
      named.add(`${plural} ${key}`);
    },
  };
}
