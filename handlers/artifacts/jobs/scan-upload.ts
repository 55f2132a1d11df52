import { type Job, type JobContext, ToolError } from "svc";
import { type UploadRow, uploadRows } from "../rows.ts";
import { type Verdict, verdictOn } from "../scan/verdict.ts";
import { holdTree } from "../tree.ts";
import { hold, release } from "../uploads/release.ts";

/** With the pauses below, these span two and a half hours. */
const MOST_FAILURES = 300;

/** The queue's own pauses double, which would leave a file waiting long after the scanner is back. */
const pauseSeconds = (failures: number) => Math.min(Math.ceil(failures / 5), 60);

export const scanUpload: Job<{ id: string; failures?: number }> = {
  name: "artifacts.scan_upload",
  timeoutSeconds: 1200,
  leaseSeconds: 20,
  concurrency: 5,
  workspaceConcurrency: 4,
  async run({ id, failures = 0 }, ctx) {
    const upload = await uploadRows.get(ctx, id);
    if (upload.phase !== "processing") return;
    const verdict = await tryToScan(upload, failures >= MOST_FAILURES || ctx.isLastAttempt, ctx);
    await ctx.transaction(async (transaction) => {
      if (!verdict) {
        const delaySeconds = pauseSeconds(failures + 1);
        return transaction.enqueue(scanUpload, { id, failures: failures + 1 }, { delaySeconds });
      }
      await holdTree(transaction, "add");
      if ((await uploadRows.lock(transaction, id)).phase !== "processing") return;
      await (verdict.isClean
        ? release(transaction, upload, verdict.contentType)
        : hold(transaction, upload, verdict.reason));
    });
  },
};

/** Undefined if it should be tried again. */
async function tryToScan(
  upload: UploadRow,
  isLastTry: boolean,
  ctx: JobContext,
): Promise<Verdict | undefined> {
  try {
    return await ctx.blobs.readAsFile(upload.blob_id as string, (path) => verdictOn(path, upload, ctx));
  } catch (error) {
    // Holding deletes the bytes, so a store that is down is waited for, however long.
    const isStoreDown = error instanceof ToolError && error.code === "UNAVAILABLE";
    const facts = { err: isStoreDown ? error.cause : error, upload_session_id: upload.id };
    if (!isLastTry || isStoreDown) {
      ctx.log.warn(facts, "upload not scanned yet");
      return undefined;
    }
    ctx.log.error(facts, "upload held without a verdict");
    return { isClean: false, reason: "The scanner gave no verdict. Upload the file again later." };
  }
}
