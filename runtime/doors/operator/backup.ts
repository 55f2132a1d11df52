import { constants } from "node:fs";
import { cp } from "node:fs/promises";
import { holdBlobs } from "../../blobs/backup-hold.ts";
import type { Services } from "../../core/services.ts";
import { errorCode } from "../../errors/failure.ts";
import { ToolError } from "../../errors/tool-error.ts";
import { embeddedFolder } from "../../storage/folder-lock.ts";

/** What a backup needs from the server that holds the embedded database. It does the rest in its own process. */
export interface BackupRequest {
  /** Both forms put off the deletion of blobs. `copyTo` also names a new data folder to copy the database into. */
  backup: { copyTo: string } | "goes on";
}

export async function helpBackup({ database, dataDir }: Services, { backup }: BackupRequest) {
  await holdBlobs(database.driver);
  if (backup === "goes on") return {};
  // Holding the only connection keeps the files still.
  const connection = await database.driver.connect();
  try {
    await connection.script("checkpoint");
    const options = { recursive: true, mode: constants.COPYFILE_FICLONE };
    await cp(embeddedFolder(dataDir), embeddedFolder(backup.copyTo), options).catch((error) => {
      throw new ToolError(
        "UNAVAILABLE",
        `Cannot copy the database to ${backup.copyTo} (${errorCode(error)}).`,
      );
    });
    return {};
  } finally {
    connection.release();
  }
}
