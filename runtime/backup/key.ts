import { renameSync } from "node:fs";
import { Failure } from "../errors/failure.ts";
import {
  checkOf,
  createKeyFile,
  type KeySettings,
  keyFileIn,
  newSecretKey,
  readSecretKey,
} from "../identity/secret-key.ts";
import type { Manifest } from "./entries.ts";

const OR_NEW_KEY =
  "--new-key restores without it, and ends the secrets that it encrypted, such as those of webhooks.";

/** The key that the restored installation is going to have. It refuses unless a server with these settings can use it. */
export function chooseKey(
  settings: KeySettings,
  { secret_key, key_check }: Manifest,
  isNewKey: boolean,
): string {
  const [present, file] = [readSecretKey(settings), keyFileIn(settings.dataDir)];
  const isInSettings = settings.secretKey !== undefined;
  if (present !== undefined && (present === secret_key || checkOf(present) === key_check)) {
    if (!isNewKey) return present;
    const [place, remedy] = isInSettings
      ? ["SVC_SECRET_KEY", "set it to another key"]
      : [file, "point SVC_DATA_DIR at a new folder"];
    throw new Failure(`${place} holds the backup's own key. Drop --new-key to go on using it, or ${remedy}.`);
  }
  if (isNewKey) return settings.secretKey ?? newSecretKey();
  if (secret_key === undefined) {
    const problem = isInSettings
      ? "SVC_SECRET_KEY is not the backup's key"
      : "The backup does not hold its secret key";
    throw new Failure(
      `${problem}. Set SVC_SECRET_KEY to the one that its server had. If that is lost, ${OR_NEW_KEY}`,
    );
  }
  if (isInSettings)
    throw new Failure(
      `SVC_SECRET_KEY is not the backup's key. Unset it, and the backup's is written to ${file}. Or ${OR_NEW_KEY}`,
    );
  return secret_key;
}

/**
 * Gives the function that saves the key in the data folder, if a server would not find it otherwise. `check` is that of
 * the key which a server has used on the empty database, if one has.
 */
export function planKeyFile(settings: KeySettings, key: string, check: string | undefined): () => void {
  const [present, file] = [readSecretKey(settings), keyFileIn(settings.dataDir)];
  if (present === key) return () => {};
  if (present !== undefined && checkOf(present) !== check)
    throw new Failure(`${file} holds the key of another database. Point SVC_DATA_DIR at a new folder.`);
  return () => {
    // Nothing here was encrypted with it, but something elsewhere may have been.
    if (present !== undefined) renameSync(file, `${file}.replaced-${Date.now()}`);
    createKeyFile(file, key);
  };
}
