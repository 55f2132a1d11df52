// What other modules add to this one, by exporting a list of the same name from their `extends/workspace.ts`.

import type { AnyPgColumn } from "drizzle-orm/pg-core";
import type { JobTransaction, Member, ReadContext } from "svc";
import { type Catalog, isUuid, registry, type Writer } from "svc/internal";
import type { Signatures } from "../../generated/signatures.ts";
import type { Pulse } from "../../generated/types.ts";

/** One member of the pulse, and its tile on the Home page. */
export interface PulsePart<Name extends keyof Pulse = keyof Pulse> {
  name: Name;
  /** A member who may not use this module does not get the part. */
  module: string;
  order: number;
  count(ctx: ReadContext<"NOT_FOUND", Member>): Promise<Pulse[Name]>;
  title: string;
  /** The label of each count, in the order shown. */
  labels: Record<keyof NonNullable<Pulse[Name]>, string>;
  /** The count that stands out unless it is 0. */
  urgent?: string;
  /** Where the tile leads: to a page of the console, or to a resource's list. */
  link(zone: string): ({ path: string } | { resource: string }) & { query?: Record<string, string> };
}

const parts = registry<PulsePart>("pulseParts");

export const pulseParts = (catalog: Catalog) => parts(catalog).sort((a, b) => a.order - b.order);

/** A link that the Home page offers in place of the pulse, to those who may call `tool`. */
export interface HomePlace {
  title: string;
  path: string;
  tool: keyof Signatures;
  hint: string;
}

export const homePlaces = registry<HomePlace>("homePlaces");

/** Runs in the transaction that creates a workspace. */
export type WorkspaceSetUp = (ctx: Writer) => Promise<void>;

export const workspaceSetUps = registry<WorkspaceSetUp>("workspaceSetUps");

/** Ends what a revoked key or a deactivated member has under way, in the transaction that ends their access. */
export type AccessEnded = (
  ctx: JobTransaction & { emit(event: never, data: never): void },
  whose: { keyId: string } | { memberId: string },
  reason: string,
) => Promise<void>;

export const onAccessEnded = registry<AccessEnded>("onAccessEnded");

/** The table of a kind of author, by which one that has changed nothing is told from one that does not exist. */
export interface AuthorTable {
  field: "run_id" | "import_id";
  id: AnyPgColumn;
}

export const authorTables = registry<AuthorTable>("authorTables");

/** Gives the ids of the runs that this one started, directly or through others. An undo of a run takes theirs back too. */
export type RunDescendants = (ctx: Pick<ReadContext, "db">, runId: string) => Promise<string[]>;

const runDescendants = registry<RunDescendants>("runDescendants");

export async function withRunsBelow(
  ctx: Pick<ReadContext, "db" | "catalog">,
  runId: string,
): Promise<string[]> {
  const finders = isUuid(runId) ? runDescendants(ctx.catalog) : [];
  return [runId, ...(await Promise.all(finders.map((find) => find(ctx, runId)))).flat()];
}
