import { mkdirSync } from "node:fs";
import { errorCode, Failure } from "../failure.ts";
import type { Settings } from "../settings/index.ts";
import { type LockAttempt, tryLock } from "../storage/folder-lock.ts";

/** Only the embedded database needs a lock. Any number of processes can share a real Postgres. */
export async function tryLockDatabase(
  { databaseUrl, dataDir }: Settings,
  purpose: string,
): Promise<LockAttempt> {
  if (databaseUrl !== undefined) return { release() {} };
  try {
    mkdirSync(dataDir, { recursive: true, mode: 0o700 });
    return await tryLock(dataDir, purpose);
  } catch (error) {
    if (!errorCode(error)) throw error;
    throw new Failure(
      `Cannot use ${dataDir} as the data folder (${errorCode(error)}). Set SVC_DATA_DIR to a local folder you can write to.`,
    );
  }
}
