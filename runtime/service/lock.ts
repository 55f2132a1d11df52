import { mkdirSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { errorCode, Failure } from "../errors/failure.ts";
import type { Settings } from "../settings/index.ts";
import { type LockAttempt, tryLock } from "../storage/folder-lock.ts";

/** Two servers that start together both back off at first, and one that is stopping needs a moment. */
const WAIT_FOR_SERVER_MS = 1000;
const WAIT_FOR_COMMAND_MS = 60_000;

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

/** Waits for a command that has the database, and gives the function that releases the lock. */
export async function lockDatabase(settings: Settings, ownPurpose: string): Promise<() => void> {
  const started = Date.now();
  for (;;) {
    const attempt = await tryLockDatabase(settings, ownPurpose);
    if (!attempt.holder) return attempt.release;
    const { purpose, pid } = attempt.holder;
    if (Date.now() - started > (purpose === "serve" ? WAIT_FOR_SERVER_MS : WAIT_FOR_COMMAND_MS)) {
      throw new Failure(
        `The data folder ${settings.dataDir} is locked by \`svc ${purpose}\` (process ${pid}). Stop it, or set SVC_DATA_DIR.`,
      );
    }
    await sleep(50 + Math.random() * 150);
  }
}
