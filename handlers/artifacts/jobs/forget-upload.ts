import type { Job, JobTransaction } from "svc";
import { uploadRows } from "../rows.ts";

const KEPT_SECONDS = 30 * 24 * 60 * 60;

export function scheduleForgetting({ enqueue }: JobTransaction, id: string): void {
  enqueue(forgetUpload, { id }, { delaySeconds: KEPT_SECONDS });
}

/** Deletes an upload's status. By then its bytes are an Artifact's, or gone. */
export const forgetUpload: Job<{ id: string }> = {
  name: "artifacts.forget_upload",
  timeoutSeconds: 15,
  concurrency: 1,
  run: ({ id }, ctx) =>
    ctx.transaction(async (transaction) => {
      const upload = await uploadRows.find(transaction, id);
      if (upload?.phase === "processing") scheduleForgetting(transaction, id);
      else if (upload) await uploadRows.remove(transaction, id);
    }),
};
