import { randomUUID } from "node:crypto";
import { rmSync } from "node:fs";
import { link, lstat, mkdir, rename, stat, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { Failure } from "../../errors/failure.ts";
import { inert } from "../output.ts";
import { fileFailure } from "./signed-link.ts";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** The server's name for a file is only ever one plain name: no path, no hidden file and no device of Windows. */
function plainName(filename: string): string {
  const name = (filename.split(/[/\\]/).at(-1) as string)
    .replace(/[\p{Cc}\p{Bidi_Control}:*?"<>|]/gu, "_")
    .replace(/^[\s.-]+/, "");
  return /^(?:con|prn|aux|nul|com\d|lpt\d)(?:\.|$)/i.test(name) ? `_${name}` : name || "file";
}

/** `output` is a file, or a folder to save in under the server's name. One that ends in a slash is made if need be. */
export async function targetOf(output: string, filename: string): Promise<string> {
  if (/[/\\]$/.test(output))
    await mkdir(output, { recursive: true }).catch((error) =>
      Promise.reject(fileFailure("write", inert(output), error)),
    );
  const isFolder = (await stat(output).catch(() => undefined))?.isDirectory();
  return isFolder ? join(output, plainName(filename)) : output;
}

export async function assertFree(path: string, mayReplace?: boolean): Promise<void> {
  const found = await lstat(path).catch(() => undefined);
  if (found && !found.isFile())
    throw new Failure(
      `${inert(path)} is not a regular file. Name another --output, or - for standard output.`,
    );
  if (found && !mayReplace)
    throw new Failure(`${inert(path)} exists already. Name another --output, or add --force to replace it.`);
}

/** The file appears only once all of the content has come without an error. */
export async function saveFile(
  path: string,
  content: AsyncIterable<Uint8Array>,
  mayReplace?: boolean,
  mode?: number,
): Promise<void> {
  const partial = join(dirname(path), `.svc-${randomUUID()}.part`);
  const discard = () => rmSync(partial, { force: true });
  const interrupt = (signal: NodeJS.Signals) => {
    discard();
    process.kill(process.pid, signal);
  };
  for (const signal of SIGNALS) process.once(signal, interrupt);
  try {
    await writeFile(partial, "", { flag: "wx", mode });
    try {
      await writeFile(partial, content, { flush: true });
      await moveIntoPlace(partial, path, mayReplace);
    } finally {
      discard();
    }
  } catch (error) {
    throw fileFailure("write", inert(path), error);
  } finally {
    for (const signal of SIGNALS) process.off(signal, interrupt);
  }
}

/** A link fails if the name was taken meanwhile, where a rename would replace it. Not every disk has links. */
async function moveIntoPlace(partial: string, path: string, mayReplace?: boolean): Promise<void> {
  await link(partial, path).catch(async () => {
    await assertFree(path, mayReplace);
    await rename(partial, path);
  });
}
