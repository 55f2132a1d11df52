import { closeSync, fsyncSync, openSync, readdirSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { errorCode } from "../errors/failure.ts";

/** Windows cannot sync a folder, and does not need to. */
export const CAN_SYNC_FOLDERS = process.platform !== "win32";

/** Tests turn syncing off, since their data is thrown away. */
export const shouldSync = () => process.env.SVC_TEST_NO_SYNC !== "1";

function sync(path: string, flags: "r" | "r+"): void {
  const descriptor = openSync(path, flags);
  try {
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

export function syncFolder(folder: string): void {
  if (CAN_SYNC_FOLDERS) sync(folder, "r");
}

/** Puts a folder and everything in it on the disk. */
export function syncTree(folder: string): void {
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    if (entry.isDirectory()) syncTree(join(folder, entry.name));
    else if (entry.isFile()) sync(join(folder, entry.name), "r+");
  }
  syncFolder(folder);
}

/** A name is stored in the folder that holds it, so a new file outlasts a power cut only if its whole path is synced. */
export function syncFoldersAbove(path: string): void {
  for (let below = resolve(path); dirname(below) !== below; below = dirname(below)) {
    try {
      syncFolder(dirname(below));
    } catch (error) {
      // A folder that this user may not read, or that cannot be synced, was not made by this program.
      if (!["EACCES", "EPERM", "EINVAL", "EROFS"].includes(errorCode(error) ?? "")) throw error;
    }
  }
}
