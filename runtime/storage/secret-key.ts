import { randomBytes } from "node:crypto";
import { existsSync, linkSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { errorCode, Failure } from "../failure.ts";
import { readFact, settleFact } from "../identity/installation.ts";
import { Secrets } from "../secrets.ts";
import type { Settings } from "../settings/index.ts";
import type { Database } from "./database.ts";

const KEY_CHECK = "secret_key_check";

/** The key from the settings or the data folder. The database remembers its first one, and no other is accepted. */
export async function openSecrets(
  database: Database,
  { secretKey, dataDir }: Pick<Settings, "secretKey" | "dataDir">,
) {
  const file = join(dataDir, "secret.key");
  const mismatch = new Failure(
    `${secretKey === undefined ? `The key in ${file} is missing or` : "SVC_SECRET_KEY"} does not match this database. ` +
      "Set SVC_SECRET_KEY to the key of its first server, which is in that server's data folder unless it was set.",
  );
  if (secretKey === undefined && !existsSync(file)) {
    // Another process with this folder may have made the key in the meantime.
    if ((await readFact(database, KEY_CHECK)) === undefined) createKeyFile(file);
    else if (!existsSync(file)) throw mismatch;
  }
  const secrets = new Secrets(secretKey ?? readFileSync(file, "utf8").trim());
  const check = secrets.sign("key check", "");
  if ((await settleFact(database, KEY_CHECK, check)) !== check) throw mismatch;
  return secrets;
}

/** A link either appears whole or fails, so processes that start together end up with one key. */
function createKeyFile(file: string): void {
  const draft = `${file}.${randomBytes(4).toString("hex")}`;
  try {
    mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
    writeFileSync(draft, `${randomBytes(32).toString("hex")}\n`, { mode: 0o600, flush: true });
    linkSync(draft, file);
  } catch (error) {
    if (!existsSync(file))
      throw new Failure(`Cannot write ${file} (${errorCode(error)}). Set SVC_SECRET_KEY or SVC_DATA_DIR.`);
  } finally {
    if (existsSync(draft)) rmSync(draft);
  }
}
