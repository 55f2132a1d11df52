// What other modules add to this one, by exporting a list of the same name from their `extends/agent.ts`.

import type { JobContext, Member, ReadContext } from "svc";
import { type Delegate, registry } from "svc/internal";

/** Gives the sections of standing instructions that a run starts with, read with the run's own rights. */
export type DoctrineSource = (ctx: JobContext, delegate: Delegate) => Promise<string[]>;

export const doctrineSources = registry<DoctrineSource>("doctrineSources");

export type Reader = Pick<ReadContext<never, Member>, "db" | "session" | "member" | "catalog" | "mayUse">;

/** Tells which Artifacts a member sees, so that a session does not repeat one to someone who may not open it. */
export interface ArtifactAccess {
  /** Ids of things other than Artifacts are passed over. */
  isAnyHidden(ctx: Reader, ids: string[]): Promise<boolean>;
  visibleAmong(ctx: Reader, ids: string[]): Promise<Set<string>>;
}

export const artifactAccess = registry<ArtifactAccess>("artifactAccess");
