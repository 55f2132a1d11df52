import { constants } from "node:os";
import { errorCode } from "./failure.ts";

/** Postgres's SQLSTATE for a full disk. */
export const DISK_FULL = "53100";

/** Whether a file or either database could not be written because its disk, or a quota on that, is full. */
export function isDiskFull(error: unknown): boolean {
  if (!(error instanceof Error)) return false;
  return (
    ["ENOSPC", DISK_FULL].includes(errorCode(error) ?? "") ||
    // Node 20 has no name for an exceeded quota.
    (error as NodeJS.ErrnoException).errno === -constants.errno.EDQUOT ||
    // A worker process's error arrives as text.
    error.message.includes(" failed: Error: ENOSPC: ")
  );
}
