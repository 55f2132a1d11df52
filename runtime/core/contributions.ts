// What a module can add to the runtime, by exporting a list of that name from its `jobs/index.ts`.

import { type Catalog, registry } from "../contract/catalog.ts";
import type { Secrets } from "../identity/secrets.ts";
import type { EmittingTransaction, JobTransaction } from "../jobs/enqueue.ts";
import type { Card } from "./cards/tables.ts";
import type { Job } from "./jobs/job.ts";

export const moduleJobs = registry<Job<never>>("jobs");
export const jobsFor = registry<JobsFor>("jobsFor");
export const cardWatchers = registry<CardWatcher>("cardWatchers");
export const afterRestore = registry<AfterRestore | CredentialKind>("afterRestore");

/** Gives jobs that depend on what the server serves, such as one for each resource. */
export type JobsFor = (catalog: Catalog) => Job<never>[];

/** Hears, at least once, that a card which a run filed, or which a key's leash held, has reached its last state. */
export type CardWatcher = (card: Card, transaction: EmittingTransaction) => Promise<void>;

/**
 * Runs for each workspace of a restored backup, before any job does. It ends work that may have gone on after the
 * backup was made, and must not be done twice.
 */
export type AfterRestore = (transaction: EmittingTransaction, restore: { newKey?: NewKey }) => Promise<void>;

/** Present in a restore with `--new-key`, after which nothing that the old key encrypted can be read. */
export interface NewKey {
  /** Encrypts and signs with the new key. */
  secrets: Secrets;
  /** Tells the operator of one thing that its owner must set again. */
  reportEnded(kind: string, ended: Credential): void;
}

export interface Credential {
  id: string;
  /** One line by which the operator recognises it. It holds no secret. */
  description: string;
}

/** Something that lets data or actions in or out, and that may have been withdrawn after the backup was made. */
export interface CredentialKind {
  /** One word, such as `webhook`, which `svc admin revoke --kind` takes. */
  kind: string;
  /** Those in force in the workspace, for `svc admin resume` to show. */
  list(transaction: JobTransaction): Promise<RevocableCredential[]>;
}

export interface RevocableCredential extends Credential {
  /** The call that ends it. The tool must have the `operator` door. */
  revokedBy: { tool: string; input: Record<string, unknown> };
}
