import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import { decode } from "../runtime/text/decode.ts";
import type { Output } from "./emit/output.ts";

/** New contents by path in the project. `null` removes the file. */
export type Changes = Record<string, string | null>;

/** What must change for `generated/`, or one `part` of it, to hold exactly `output`. */
export function changesToGenerated(root: string, output: Output, part = ""): Changes {
  const changes: Changes = {};
  const folder = join(root, "generated");
  const scanned = join(folder, part);
  const present = existsSync(scanned) ? readdirSync(scanned, { recursive: true, withFileTypes: true }) : [];
  for (const entry of present.filter((entry) => entry.isFile() && !entry.name.startsWith("."))) {
    const path = relative(folder, join(entry.parentPath, entry.name)).replaceAll(sep, "/");
    if (!Object.hasOwn(output, path)) changes[`generated/${path}`] = null;
  }
  for (const [path, content] of Object.entries(output)) {
    if (!holds(join(folder, path), content)) changes[`generated/${path}`] = content;
  }
  return changes;
}

/** Most files are as they were written, and comparing bytes is far quicker than decoding them. */
const holds = (path: string, content: string) =>
  existsSync(path) && (readFileSync(path).equals(Buffer.from(content)) || readIfPresent(path) === content);

/** Line endings are normalised, since git may check files out with CRLF. */
export function readIfPresent(path: string): string | undefined {
  if (!existsSync(path)) return undefined;
  const bytes = readFileSync(path);
  return decode(() => [bytes])
    .text()
    .replaceAll("\r\n", "\n");
}

export function applyChanges(root: string, changes: Changes): void {
  for (const [file, content] of Object.entries(changes)) {
    const path = join(root, file);
    if (content === null) {
      rmSync(path);
      continue;
    }
    mkdirSync(dirname(path), { recursive: true });
    // A server that starts meanwhile reads the old file or the new one, never half of it.
    writeFileSync(`${path}.tmp`, content);
    renameSync(`${path}.tmp`, path);
  }
}
