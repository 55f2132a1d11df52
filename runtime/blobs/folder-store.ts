import { mkdir, open, rename, rm } from "node:fs/promises";
import { dirname, join } from "node:path";
import { errorCode } from "../errors/failure.ts";
import { CAN_SYNC_FOLDERS, shouldSync, syncFoldersAbove } from "../storage/sync.ts";
import type { BlobStore } from "./store.ts";

/** Keeps each blob as a file. What `put` is given must be on the same file system. */
export function folderStore(folder: string): BlobStore {
  const pathOf = (key: string) => join(folder, key);
  const syncedFolders = new Set<string>();
  return {
    pathOf,

    async put(key, path) {
      const target = pathOf(key);
      await mkdir(dirname(target), { recursive: true, mode: 0o700 });
      if (!shouldSync()) return rename(path, target);
      // A row is about to promise these bytes, so they and their name must outlast a power cut.
      await flush(path, "r+");
      await rename(path, target);
      if (CAN_SYNC_FOLDERS) await flush(dirname(target), "r");
      if (!syncedFolders.has(dirname(target))) syncFoldersAbove(dirname(target));
      syncedFolders.add(dirname(target));
    },

    async open(key, range) {
      try {
        return (await open(pathOf(key))).createReadStream(range);
      } catch (error) {
        if (errorCode(error) === "ENOENT") return undefined;
        throw error;
      }
    },

    remove: (key) => rm(pathOf(key), { force: true }),
  };
}

async function flush(path: string, mode: string): Promise<void> {
  const handle = await open(path, mode);
  await handle.sync().finally(() => handle.close());
}
