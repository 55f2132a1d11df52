import { mkdtempSync, rmdirSync, symlinkSync, unlinkSync } from "node:fs";
import { connect, type Server, type Socket } from "node:net";
import { tmpdir } from "node:os";
import { basename, dirname, join } from "node:path";
import { errorCode } from "../errors/failure.ts";

/** Systems cut a socket's path off at about this length, without a word. */
const LONGEST_PATH = 100;

async function withShortPath<Value>(path: string, use: (path: string) => Promise<Value>): Promise<Value> {
  if (Buffer.byteLength(path) <= LONGEST_PATH) return use(path);
  const link = join(mkdtempSync(join(tmpdir(), "svc-")), "s");
  symlinkSync(dirname(path), link);
  try {
    return await use(join(link, basename(path)));
  } finally {
    unlinkSync(link);
    rmdirSync(dirname(link));
  }
}

export function listenAt(server: Server, path: string): Promise<void> {
  return withShortPath(
    path,
    (short) => new Promise((resolve, reject) => server.once("error", reject).listen(short, resolve)),
  );
}

/** A connection to the socket, or nothing if no process listens there. */
export function connectTo(path: string): Promise<Socket | undefined> {
  return withShortPath(
    path,
    (short) =>
      new Promise((resolve, reject) => {
        const socket = connect(short, () => resolve(socket));
        socket.once("error", (error) => {
          if (["ENOENT", "ECONNREFUSED", "ECONNRESET"].includes(errorCode(error) ?? "")) resolve(undefined);
          else reject(error);
        });
      }),
  );
}
