import type { Job } from "svc";
import { uploadRows } from "../rows.ts";
import { type Verdict, verdictOn } from "../scan/verdict.ts";
import { holdTree } from "../tree.ts";
import { hold, release } from "../uploads/release.ts";

export const scanUpload: Job<{ id: string }> = {
  name: "artifacts.scan_upload",
  timeoutSeconds: 600,
  leaseSeconds: 20,
  concurrency: 4,
  async run({ id }, ctx) {
    const upload = await uploadRows.get(ctx, id);
    if (upload.phase !== "processing") return;
    const verdict = await ctx.blobs
      .readAsFile(upload.blob_id as string, (path) => verdictOn(path, upload, ctx))
      .catch((error): Verdict => {
        if (!ctx.isLastAttempt) throw error;
        ctx.log.error({ err: error }, "upload held without a verdict");
        return { isClean: false, reason: "The scanner gave no verdict. Upload the file again later." };
      });
    await ctx.transaction(async (transaction) => {
      await holdTree(transaction, "add");
      if ((await uploadRows.lock(transaction, id)).phase !== "processing") return;
      await (verdict.isClean
        ? release(transaction, upload, verdict.contentType)
        : hold(transaction, upload, verdict.reason));
    });
  },
};
