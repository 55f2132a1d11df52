import { randomBytes } from "node:crypto";
import { mkdirSync, readdirSync, renameSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { connectTo, listenAt } from "./local-socket.ts";

export interface LockHolder {
  /** What the holder is, such as `serve`. */
  purpose: string;
  pid: number;
}

export type LockAttempt = { release(): void; holder?: undefined } | { holder: LockHolder };

const CLAIM = /^([a-z]+)-(\d+)-\w+\.lock$/;

/** The folder for a data folder's sockets. Only its owner can enter it. */
export function socketFolder(dataDir: string): string {
  const folder = join(dataDir, "run");
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  return folder;
}

/**
 * Tries once to become the only user of a data folder. A claim is a listening socket, which the kernel closes
 * however its process dies, so a stale claim is known for certain, whereas a process id may have been reused.
 * Each contender shows its claim before it looks for others: two may both back off, but never both win.
 */
export async function tryLock(dataDir: string, purpose: string): Promise<LockAttempt> {
  const folder = socketFolder(dataDir);
  const name = `${purpose}-${process.pid}-${randomBytes(4).toString("hex")}.lock`;
  const path = join(folder, name);
  const server = createServer((probe) => probe.destroy()).unref();
  // The socket gets its real name only once it listens, or another process would take it for stale.
  await listenAt(server, `${path}.new`);
  renameSync(`${path}.new`, path);
  const release = () => {
    rmSync(path, { force: true });
    server.close();
  };

  for (const rival of readdirSync(folder)) {
    const [, rivalPurpose, pid] = CLAIM.exec(rival) ?? [];
    if (rival === name || rivalPurpose === undefined) continue;
    const probe = await connectTo(join(folder, rival));
    if (!probe) {
      rmSync(join(folder, rival), { force: true });
      continue;
    }
    probe.destroy();
    release();
    return { holder: { purpose: rivalPurpose, pid: Number(pid) } };
  }
  return { release };
}

/** The embedded database's files, which the lock guards. */
export function embeddedFolder(dataDir: string): string {
  return join(dataDir, "postgres");
}
