import { DRY_RUN_STATUS } from "../contract/envelope.ts";
import { isRecord } from "../contract/schema.ts";
import { type HeldWrite, SvcError } from "./errors.ts";
import type { Answer } from "./read-answer.ts";
import type { Route } from "./route.ts";

/** The error that stands for an answer in which a key's leash has put a card or a description in place of the usual result. */
export function heldBack({ writes, proposes }: Route, { status, data }: Answer): SvcError | undefined {
  if (!writes || !isRecord(data) || !isRecord(data.receipt)) return undefined;
  const requestId = String(data.receipt.request_id);
  if (status === "dry_run") {
    const message = `Nothing was done, because this key's writes are only described. ${data.summary}`;
    return new SvcError("DRY_RUN", message, { status: DRY_RUN_STATUS, requestId });
  }
  if (status !== "approval_required" || proposes) return undefined;
  const approval = data.approval as HeldWrite;
  const message = `Nothing has happened yet: an owner must approve this write at ${approval.url} (${approval.summary})`;
  return new SvcError("APPROVAL_REQUIRED", message, { status: 202, requestId, approval });
}
