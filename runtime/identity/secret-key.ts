import { randomBytes } from "node:crypto";
import { existsSync, linkSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { errorCode, Failure } from "../errors/failure.ts";
import type { Settings } from "../settings/index.ts";
import type { Database } from "../storage/database.ts";
import type { Connection } from "../storage/driver.ts";
import { finds, select } from "../storage/select.ts";
import { syncFoldersAbove } from "../storage/sync.ts";
import { readFact, settleFact } from "./installation.ts";
import { Secrets } from "./secrets.ts";

/** The fact by which the database recognises its key. */
export const KEY_CHECK = "secret_key_check";

export type KeySettings = Pick<Settings, "secretKey" | "dataDir">;

export const keyFileIn = (dataDir: string) => join(dataDir, "secret.key");
export const newSecretKey = () => randomBytes(32).toString("hex");
export const checkOf = (key: string) => new Secrets(key).sign("key check", "");

export function readSecretKey({ secretKey, dataDir }: KeySettings): string | undefined {
  const file = keyFileIn(dataDir);
  return secretKey ?? (existsSync(file) ? readFileSync(file, "utf8").trim() : undefined);
}

/** Gives undefined for a database that has not been used with a key yet, or has no tables at all. */
export async function storedKeyCheck(connection: Connection): Promise<string | undefined> {
  if (!(await finds(connection, "select 1 where to_regclass('svc_installation') is not null")))
    return undefined;
  return (await select(connection, "select value from svc_installation where name = $1", KEY_CHECK))[0]?.[0];
}

/** The key from the settings or the data folder, which must be the one that has this check. */
export function findSecretKey(settings: KeySettings, check: string | undefined): string {
  const key = readSecretKey(settings);
  if (key !== undefined && checkOf(key) === check) return key;
  throw new Failure(
    `${settings.secretKey === undefined ? `The key in ${keyFileIn(settings.dataDir)} is missing or` : "SVC_SECRET_KEY"} does not match this database. ` +
      "Set SVC_SECRET_KEY to the key of its first server, which is in that server's data folder unless it was set.",
  );
}

/** The database remembers its first key, and no other is accepted. */
export async function openSecrets(database: Database, settings: KeySettings): Promise<Secrets> {
  if (readSecretKey(settings) === undefined && (await readFact(database, KEY_CHECK)) === undefined)
    createKeyFile(keyFileIn(settings.dataDir), newSecretKey());
  // Another process with this folder may have made the key in the meantime.
  const key = readSecretKey(settings);
  const check = key === undefined ? undefined : await settleFact(database, KEY_CHECK, checkOf(key));
  return new Secrets(findSecretKey(settings, check));
}

/** The file is put in place by a hard link, which appears whole or fails, so processes that start together end up with one key. */
export function createKeyFile(file: string, key: string): void {
  const draft = `${file}.${randomBytes(4).toString("hex")}`;
  try {
    mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
    writeFileSync(draft, `${key}\n`, { mode: 0o600, flush: true });
    linkSync(draft, file);
  } catch (error) {
    if (!existsSync(file))
      throw new Failure(`Cannot write ${file} (${errorCode(error)}). Set SVC_SECRET_KEY or SVC_DATA_DIR.`);
  } finally {
    if (existsSync(draft)) rmSync(draft);
  }
  // The database is about to accept no other key, so the file's name must outlast a power cut too.
  syncFoldersAbove(file);
}
