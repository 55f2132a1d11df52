import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { nothingToBackUp } from "../backup/write.ts";
import { BLOB_HOLD_SECONDS, holdBlobs } from "../blobs/backup-hold.ts";
import { Scratch } from "../blobs/scratch.ts";
import type { Settings } from "../settings/index.ts";
import { DatabaseError, type Driver } from "../storage/driver.ts";
import { embeddedFolder } from "../storage/folder-lock.ts";
import { openDriver } from "../storage/open.ts";
import { directlyOrThroughServer } from "./as-operator.ts";

type Work = (driver: Driver) => Promise<void>;

/** Runs `work` on the database to back up, and keeps every server from removing blobs meanwhile. */
export async function withBackupSource(settings: Settings, work: Work): Promise<void> {
  const { databaseUrl, dataDir } = settings;
  if (databaseUrl === undefined && !existsSync(embeddedFolder(dataDir))) throw nothingToBackUp(dataDir);
  await directlyOrThroughServer(
    settings,
    () =>
      withDriver(openDriver(settings, "for long work"), async (driver) => {
        if (!driver.isConcurrent) return work(driver);
        // A read-only or full database cannot record the hold, but still needs its backup. A lost blob is reported.
        await holdBlobs(driver).catch((error) => error instanceof DatabaseError || Promise.reject(error));
        return renewing(() => holdBlobs(driver), work(driver));
      }),
    // The server pauses only while its database files are copied, however slowly the backup is written.
    (ask) =>
      new Scratch(dataDir).withPath(async (copy) => {
        await ask({ backup: { copyTo: resolve(copy) } });
        return renewing(() => ask({ backup: "goes on" }), withDriver(openCopy(copy), work));
      }),
  );
}

/** The copy is thrown away afterwards, so it needs neither syncing nor a reserve on the server's disk. */
const openCopy = async (dataDir: string) =>
  (await import("../storage/embedded.ts")).openEmbedded(dataDir, false);

async function withDriver(opening: Promise<Driver>, work: Work): Promise<void> {
  const driver = await opening;
  await work(driver).finally(() => driver.close());
}

function renewing(renew: () => Promise<unknown>, work: Promise<void>): Promise<void> {
  const timer = setInterval(() => renew().catch(() => {}), (BLOB_HOLD_SECONDS * 1000) / 6);
  return work.finally(() => clearInterval(timer));
}
