import { existsSync, readFileSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { PGlite } from "@electric-sql/pglite";
import { Failure } from "../failure.ts";
import type { Driver } from "./driver.ts";
import { embeddedFolder } from "./folder-lock.ts";
import { pgliteDriver } from "./pglite-driver.ts";

/** The Postgres major version of the PGlite in use. Its files open under no other. */
export const EMBEDDED_VERSION = "19";

/** Opens the data folder's database, making it if need be. The caller holds the folder's lock. */
export async function openEmbedded(dataDir: string): Promise<Driver> {
  const folder = embeddedFolder(dataDir);
  if (!existsSync(folder)) await create(folder);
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
  return driverFor(await PGlite.create(folder));
}

async function driverFor(pglite: PGlite): Promise<Driver> {
  await pglite.exec("set timezone = 'UTC'; set datestyle = 'ISO'");
  return pgliteDriver(pglite);
}

/** Made under another name, so that an interrupted first start leaves no half-made database. */
async function create(folder: string): Promise<void> {
  const draft = `${folder}.new`;
  rmSync(draft, { recursive: true, force: true });
  await (await PGlite.create(draft)).close();
  renameSync(draft, folder);
}
