import fs from "node:fs";
import { open } from "node:fs/promises";
import { syncBuiltinESMExports } from "node:module";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { expect, onTestFinished, test, vi } from "vitest";
import { folderStore } from "../../runtime/blobs/folder-store.ts";
import { createKeyFile, keyFileIn, readSecretKey } from "../../runtime/identity/secret-key.ts";
import { openEmbedded } from "../../runtime/storage/embedded.ts";
import { sqlOver } from "../support/database.ts";
import { scratchFolder } from "../support/folders.ts";
import { migrate } from "../support/migrate.ts";
import { journals } from "../support/projects.ts";
import { startServer } from "../support/server.ts";

/**
 * Watches this process's real sync calls. The function that it gives copies a folder as the worst power cut would
 * leave it: each file and each folder holds only what it held when it was last synced.
 */
async function watchSyncs() {
  const synced = new Map();
  const identity = ({ ino, birthtimeMs }) => `${ino} ${birthtimeMs}`;
  function record(descriptor) {
    const [path, stats] = [`/proc/self/fd/${descriptor}`, fs.fstatSync(descriptor)];
    const entries = () =>
      fs.readdirSync(path).map((name) => [name, fs.lstatSync(`${path}/${name}`, { throwIfNoEntry: false })]);
    if (stats.isFile()) synced.set(identity(stats), fs.readFileSync(path));
    else if (fs.readlinkSync(path).includes("svc-faults-")) synced.set(identity(stats), entries());
  }
  const handle = await open(import.meta.filename);
  await handle.close();
  for (const [owner, name] of [
    [fs, "fsyncSync"],
    [fs, "fdatasyncSync"],
    [Object.getPrototypeOf(handle), "sync"],
  ]) {
    const real = owner[name];
    vi.spyOn(owner, name).mockImplementation(function (descriptor) {
      record(descriptor ?? this.fd);
      return real.call(this, descriptor);
    });
  }
  syncBuiltinESMExports();
  onTestFinished(() => {
    vi.restoreAllMocks();
    syncBuiltinESMExports();
  });

  function copy(stats, target) {
    const content = synced.get(identity(stats));
    if (stats.isFile()) return fs.writeFileSync(target, content ?? "");
    fs.mkdirSync(target, { recursive: true });
    for (const [name, entry] of content ?? []) copy(entry, join(target, name));
  }
  return (folder) => {
    const remains = scratchFolder();
    copy(fs.statSync(folder), remains);
    return remains;
  };
}

async function rowsIn(dataDir, text) {
  const driver = await openEmbedded(dataDir, false);
  return sqlOver(driver)(text).finally(() => driver.close());
}

test("a power cut keeps a new database, and every write and file that was acknowledged", async () => {
  const cutPower = await watchSyncs();
  const home = scratchFolder();
  const dataDir = join(home, "new/data");
  fs.mkdirSync(dataDir, { recursive: true });
  const driver = await openEmbedded(dataDir);
  const on = { database: await migrate(driver, journals), sql: sqlOver(driver) };
  const server = await startServer({ on, dataDir });
  onTestFinished(() => server.close().then(() => driver.close()));
  const owner = await server.workspace();

  await owner.ok("crm_create_client", { name: "1: only in the tables" });
  await server.sql("select pg_switch_wal()");
  await server.sql("checkpoint");
  await owner.upload("kept.txt", "These bytes were promised.");
  await server.sql("select pg_switch_wal()");
  await owner.ok("crm_create_client", { name: "2: only in a new segment of the log" });
  const remains = join(cutPower(home), "new/data");

  expect(await rowsIn(remains, "select left(name, 1) as n from crm_clients order by 1")).toEqual([
    { n: "1" },
    { n: "2" },
  ]);
  const [{ id }] = await owner.rows("svc_blobs");
  const blob = await folderStore(join(remains, "blobs")).open(`${owner.id}/${id}`);
  expect(String(await buffer(blob))).toBe("These bytes were promised.");
});

test("a folder that was written without syncing is on the disk once it has been opened", async () => {
  const cutPower = await watchSyncs();
  const dataDir = scratchFolder();
  await rowsIn(dataDir, "create table earlier as select 1 as n");
  expect(fs.readdirSync(cutPower(dataDir))).toEqual([]);

  const driver = await openEmbedded(dataDir);
  onTestFinished(() => driver.close());
  expect(await rowsIn(cutPower(dataDir), "select n from earlier")).toEqual([{ n: 1 }]);
});

test("a power cut keeps a secret key that has just been made, in a new folder", async () => {
  const cutPower = await watchSyncs();
  const home = scratchFolder();
  createKeyFile(keyFileIn(join(home, "new/data")), "the only key");
  expect(readSecretKey({ dataDir: join(cutPower(home), "new/data") })).toBe("the only key");
});
