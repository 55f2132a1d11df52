import { existsSync, readFileSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { isDiskFull } from "../errors/disk-full.ts";
import { Failure } from "../errors/failure.ts";
import type { Driver } from "./driver.ts";
import { EmbeddedDriver } from "./embedded-driver.ts";
import { embeddedFolder } from "./folder-lock.ts";
import { PgliteInstance } from "./pglite-instance.ts";
import { shouldSync, syncFoldersAbove, syncTree } from "./sync.ts";

/** The Postgres major version of the PGlite in use. Its files open under no other. */
export const EMBEDDED_VERSION = "19";

/**
 * Opens the data folder's database, making it if need be. The caller holds the folder's lock. One that is not
 * durable neither syncs nor keeps a reserve, which suits tests and throwaway copies.
 */
export async function openEmbedded(dataDir: string, isDurable = shouldSync()): Promise<Driver> {
  const folder = embeddedFolder(dataDir);
  if (!existsSync(folder)) await create(dataDir, isDurable);
  const versionFile = join(folder, "PG_VERSION");
  const version = existsSync(versionFile) ? readFileSync(versionFile, "utf8").trim() : undefined;
  if (version !== EMBEDDED_VERSION) {
    const found = version === undefined ? "no database" : `a Postgres ${version} database`;
    const advice =
      version === undefined
        ? ""
        : " Back it up with the version that made it, and restore into a new data folder.";
    throw new Failure(
      `${folder} holds ${found}, and this version of svc opens Postgres ${EMBEDDED_VERSION}. It is untouched.${advice}`,
    );
  }
  // Postgres trusts a folder that was closed cleanly, though what wrote or copied it may not have synced.
  if (isDurable) {
    syncTree(folder);
    syncFoldersAbove(folder);
  }
  return EmbeddedDriver.open(dataDir, isDurable).catch((error) => {
    throw isDiskFull(error) ? noRoom(dataDir) : error;
  });
}

const noRoom = (dataDir: string) =>
  new Failure(`The disk that holds ${dataDir} is full, so the database cannot start. Free some room there.`);

/** Made under another name, so that an interrupted first start leaves no half-made database. */
async function create(dataDir: string, isDurable: boolean): Promise<void> {
  const folder = embeddedFolder(dataDir);
  const draft = `${folder}.new`;
  const removeDraft = () => rmSync(draft, { recursive: true, force: true });
  let hasRunOut = false;
  const makeRoom = () => {
    hasRunOut = true;
    return false;
  };
  removeDraft();
  try {
    await (await PgliteInstance.start(draft, { isDurable: false, makeRoom })).pglite.close();
    if (isDurable) syncTree(draft);
  } catch (error) {
    removeDraft();
    throw hasRunOut || isDiskFull(error) ? noRoom(dataDir) : error;
  }
  renameSync(draft, folder);
}
