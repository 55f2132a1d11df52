// What a module says about a table's history. A resource needs none of it, unless it has rules of its own.
import type { SQL } from "drizzle-orm";
import type { ReadContext } from "../core/handler.ts";
import type { Member } from "../identity/caller.ts";
import type { JobTransaction } from "../jobs/enqueue.ts";
import type { WorkspaceTable } from "../storage/workspace-table.ts";
import type { Action } from "./tables.ts";

export type Viewer = Pick<
  ReadContext<never, Member>,
  "db" | "session" | "member" | "catalog" | "mayUse" | "mayCall"
>;

type RowOf<Table extends WorkspaceTable> = Omit<Table["$inferSelect"], "workspace_id">;

/** One change that is being taken back. Its record is locked. */
export interface Reversal<Row = Record<string, unknown>> {
  readonly id: string;
  /** What the change did. */
  readonly action: Action;
  /** For an update, both have only the fields that are to go back. */
  readonly before: Partial<Row>;
  readonly after: Partial<Row>;
  /** Undefined if the record is not there. */
  readonly current: Row | undefined;
  /** The fields that someone else has changed since. They stay, unless you `set` or `skip` them. */
  readonly conflicts: readonly string[];
  /** The call's changes that go back together with this one, itself included. */
  readonly linked: readonly { resource: string; action: Action }[];
  /** The owner who approved the undo. */
  readonly memberId: string;
  /** For notes that the linked changes and their checks share. */
  readonly memo: Map<string, unknown>;
  /** Whether a change that is not undone came after this one to the field, which may be any of the record's. */
  isChangedSince(field: keyof Row & string): boolean;
  /** Whether a change that is not undone came after this one to any record that `ids`, a query, gives. */
  isFollowedBy(ids: SQL): Promise<boolean>;
  /** Writes this value in place of the field's old one. */
  set<Field extends keyof Row & string>(field: Field, value: Row[Field]): void;
  /** Leaves the field as it is, and counts that as no conflict. */
  skip(field: keyof Row & string): void;
  /** Counts the change as one that left nothing to take back. Call it in place of `apply`. */
  pass(): void;
  /** Removes, restores or updates the record. */
  apply(): Promise<void>;
}

/** A record as an undo has left it. */
export interface Reverted<Row = Record<string, unknown>> {
  /** Undefined if the undo removed it. */
  readonly record: Row | undefined;
  /** Undefined if the undo restored it. */
  readonly previous: Row | undefined;
  readonly memo: Reversal["memo"];
}

export interface HistoryRules<Row = Record<string, unknown>> {
  /** The condition under which the caller may see a record, as a list would be narrowed. Undefined is always. */
  visible?(ctx: Viewer): SQL | undefined;
  /** One call's changes to tables with the same group go back together, or not at all. */
  group?: string;
  /** The fields that go back only with a call's other changes. The rest go back, or stay, by themselves. By default all do. */
  linkedFields?: (keyof Row & string)[];
  /** Takes the locks that the table's handlers take before they lock a row. */
  lock?(transaction: JobTransaction): Promise<unknown>;
  /** Takes a change back in place of the usual `reversal.apply()`. A `ToolError` leaves the change, and says why. */
  revert?(reversal: Reversal<Row>, transaction: JobTransaction): Promise<void>;
  /** Runs once a change and those linked to it have gone back. A `ToolError` leaves them after all, and says why. */
  check?(reverted: Reverted<Row>, transaction: JobTransaction): Promise<void>;
}

/** What a resource's file would say. */
export interface HistoryHeading<Row = Record<string, unknown>> {
  /** `module.noun`. */
  resource: string;
  /** What people call one record, and several. */
  labels: { one: string; many: string };
  /** A caller sees changes only if they may call one of these tools. */
  readers: string[];
  /** The fields that those tools show. No other is ever shown, though all are recorded and go back. */
  fields: (keyof Row & string)[];
  /** The field by which people know a record. */
  title?: keyof Row & string;
  /** JSON objects whose keys go back one by one. */
  merged?: (keyof Row & string)[];
}

/** What only the built-in modules need. */
export interface InternalRules {
  /** Fields that `check` works out again, and that are therefore not recorded. */
  derived?: string[];
  /** The fields, besides ids, that `visible` needs of an erased record. */
  keptWhenErased?: string[];
  /** Deletes the record, with whatever it holds outside its row. What it gives is kept with the deletion, for `visible`. */
  erase?(id: string, transaction: JobTransaction): Promise<Record<string, unknown>>;
  /** A JSON object, from the record's columns, with the members of `KnownRecord` that no `title` can give. */
  knownAs?: SQL;
  /** What an undo does to a created record, if it does not remove it. */
  removal?: "archived";
  /** How an owner reads the fields whose names or values are made for programs. One that is `false` is not told at all. */
  wording?: Record<
    string,
    false | { label: string; value?(value: unknown, side: "before" | "after"): string }
  >;
  /** Takes out of a page's values what this caller may not see of them. */
  redact?(values: Record<string, unknown>[], ctx: Viewer): Promise<void>;
}

export interface HistoryDeclaration extends HistoryRules, InternalRules, Partial<HistoryHeading> {
  table: WorkspaceTable;
}

/**
 * An entry for the list `histories`, which a module exports from its `jobs/index.ts`. It gives a resource's table its
 * rules. With a heading, it gives a hand-written table a history.
 */
export function historyOf<Table extends WorkspaceTable>(
  table: Table,
  options: HistoryRules<RowOf<Table>> | (HistoryRules<RowOf<Table>> & HistoryHeading<RowOf<Table>>),
  internal?: InternalRules,
): HistoryDeclaration {
  return { ...options, ...internal, table } as HistoryDeclaration;
}
