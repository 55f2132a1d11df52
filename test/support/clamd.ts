import { join } from "node:path";
import { Readable } from "node:stream";
import { vi } from "vitest";
import { askClamd } from "../../handlers/artifacts/scan/clamd.ts";
import { scratchFolder, writeFiles } from "./folders.ts";
import { start } from "./processes.ts";
import { findProgram } from "./programs.ts";

/** The one signature that it knows. */
export const MARKER = "a harmless marker for the upload tests";

/** The real clamd at a `tcp:` or `unix:` URL. It gives the process, once that answers. */
export async function startClamd(url, settings = [], atEnd = undefined) {
  const folder = scratchFolder();
  const { protocol, pathname, port } = new URL(url);
  const address =
    protocol === "unix:" ? [`LocalSocket ${pathname}`] : ["TCPAddr 127.0.0.1", `TCPSocket ${port}`];
  const common = ["Foreground yes", `DatabaseDirectory ${folder}/db`, `TemporaryDirectory ${folder}`];
  writeFiles(folder, {
    "db/own.ndb": `Svc.Marker:0:*:${Buffer.from(MARKER).toString("hex")}\n`,
    "clamd.conf": [...common, ...address, ...settings, ""].join("\n"),
  });
  const running = start(findProgram("clamd"), ["-c", join(folder, "clamd.conf")], { atEnd });
  await vi.waitFor(() => askClamd({ url }, Readable.from([])), { timeout: 90_000, interval: 100 });
  return running;
}
