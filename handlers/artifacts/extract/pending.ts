import { setTimeout as sleep } from "node:timers/promises";
import type { JobContext, JobTransaction } from "svc";
import type { FileFacts } from "../../../generated/types.ts";
import { storedFileOf } from "../content/files.ts";
import { searchableText } from "../content/text.ts";
import { type ArtifactRow, artifactRows, payloadRows, searchTextRows } from "../rows.ts";
import { analyse, splitIntoPassages } from "../search/passages.ts";
import { isLong, stepsForLongBody, storeBody, storeMetadata } from "../search/store.ts";
import { failed, type Reading } from "./reading.ts";

/** The embedded database never yields to the event loop, so other calls get their turn in this pause between steps. */
const PAUSE_MS = 5;

export interface Step extends Reading {
  /** Queues the job that goes on from here. The file stays pending. */
  next?(transaction: JobTransaction): void;
  /** Why that job has to wait, if it does. */
  delayReason?: string;
}

type ReadFile = (path: string, file: FileFacts, artifact: ArtifactRow) => Promise<Step>;

/** Reads an Artifact's content if that is still wanted, and stores what came of it unless it has changed meanwhile. */
export async function readPending(ctx: JobContext, id: string, read: ReadFile): Promise<void> {
  const artifact = await artifactRows.find(ctx, id);
  const state = await searchTextRows.find(ctx, id);
  if (!artifact?.base_revision_id || state?.status !== "pending") return;

  const stored = await storedFileOf(ctx, artifact);
  const { text, status, reason, next, delayReason }: Step = stored
    ? await ctx.blobs
        .readAsFile(stored.blob_id, (path) => read(path, stored.file, artifact))
        .catch((error) => {
          if (!ctx.isLastAttempt) throw error;
          return failed("The stored file could not be fetched.");
        })
    : {
        status: "complete",
        reason: null,
        text: searchableText(
          (await payloadRows.get(ctx, artifact.base_revision_id)).content,
          state.echoed_title,
        ),
      };
  const body = text === undefined ? undefined : await analyse(splitIntoPassages(text));
  const finish = async (transaction: JobTransaction) => {
    next?.(transaction);
    if (!next) await searchTextRows.update(transaction, id, { status, reason });
    else if (delayReason)
      await searchTextRows.update(transaction, id, { status: "pending", reason: delayReason });
  };
  const steps = body && isLong(body) ? await stepsForLongBody(id, body) : undefined;
  const claimedAt = await withLock(ctx, id, async (transaction, current) => {
    if (current.base_revision_id !== artifact.base_revision_id) return undefined;
    const claim = body && (await searchTextRows.update(transaction, id, { status: "pending" }));
    if (steps) await storeMetadata(transaction, current, { inParts: true });
    else {
      if (body) await storeBody(transaction, current, body);
      await finish(transaction);
    }
    return claim?.updated_at;
  });
  if (steps && claimedAt) await writeInSteps(ctx, id, claimedAt, [...steps, finish]);
}

/** Commits each step by itself. The text is pending until the last step, so after a crash it is read again. */
async function writeInSteps(
  ctx: JobContext,
  id: string,
  claimedAt: string,
  steps: ((transaction: JobTransaction) => Promise<unknown>)[],
): Promise<void> {
  for (const step of steps) {
    await sleep(PAUSE_MS, undefined, { signal: ctx.signal });
    const isWritten = await withLock(ctx, id, async (transaction) => {
      // A new revision, a refresh or another reading has taken over, and will store a text of its own.
      if ((await searchTextRows.get(transaction, id)).updated_at !== claimedAt) return false;
      await step(transaction);
      return true;
    });
    if (!isWritten) return;
  }
}

/** Gives nothing if the Artifact is gone. */
function withLock<Value>(
  ctx: JobContext,
  id: string,
  work: (transaction: JobTransaction, current: ArtifactRow) => Promise<Value>,
): Promise<Value | undefined> {
  return ctx.transaction(
    async (transaction) =>
      (await artifactRows.find(transaction, id)) &&
      work(transaction, await artifactRows.lock(transaction, id)),
  );
}
