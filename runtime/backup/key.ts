import { renameSync } from "node:fs";
import { Failure } from "../failure.ts";
import { checkOf, createKeyFile, type KeySettings, keyFileIn, readSecretKey } from "../storage/secret-key.ts";

/**
 * Refuses unless a server with these settings can be given the backup's key, and gives the function that does it.
 * `check` is that of the key which a server has used on the empty database, if one has.
 */
export function planKey(settings: KeySettings, key: string, check: string | undefined): () => void {
  const [present, file] = [readSecretKey(settings), keyFileIn(settings.dataDir)];
  if (present === key) return () => {};
  if (settings.secretKey !== undefined) {
    throw new Failure(
      `SVC_SECRET_KEY is not the backup's key. Unset it, and the backup's is written to ${file}.`,
    );
  }
  if (present !== undefined && checkOf(present) !== check)
    throw new Failure(`${file} holds the key of another database. Point SVC_DATA_DIR at a new folder.`);
  return () => {
    // Nothing here was encrypted with it, but something elsewhere may have been.
    if (present !== undefined) renameSync(file, `${file}.replaced-${Date.now()}`);
    createKeyFile(file, key);
  };
}
