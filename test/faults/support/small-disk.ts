import { randomBytes } from "node:crypto";
import { appendFileSync, rmSync, statfsSync, statSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder } from "../../support/folders.ts";
import { start } from "../../support/processes.ts";

export const MIB = 2 ** 20;

/** A real file system of this size. It is mounted in a user namespace, so it needs no rights and goes with the test. */
export async function smallDisk(mebibytes) {
  const mountPoint = scratchFolder();
  const script = `mount -t tmpfs -o size=${mebibytes}m tmpfs "$0" && echo mounted && exec sleep 600`;
  const holder = start("unshare", ["--user", "--map-root-user", "--mount", "sh", "-c", script, mountPoint]);
  await holder.printed(/mounted/);
  const folder = `/proc/${holder.child.pid}/root${mountPoint}`;
  const [filler, chunk] = [join(folder, "filler"), randomBytes(MIB)];
  return {
    folder,
    free: () => statfsSync(folder).bavail * statfsSync(folder).bsize,
    /** Takes all the room but `leaving`, as another program might. */
    fill(leaving = 0) {
      try {
        for (;;) appendFileSync(filler, chunk);
      } catch (error) {
        if (error.code !== "ENOSPC") throw error;
      }
      truncateSync(filler, statSync(filler).size - leaving);
    },
    clear: () => rmSync(filler),
  };
}
