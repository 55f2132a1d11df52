import { randomUUID } from "node:crypto";
import { rmSync } from "node:fs";
import { link, lstat, rename, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { errorCode, Failure } from "../errors/failure.ts";
import { inert } from "./output.ts";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** Fails unless the path is unused, or holds a regular file that may be replaced. */
export async function assertFree(path: string, mayReplace?: boolean): Promise<void> {
  const found = await lstat(path).catch(() => undefined);
  if (found && !found.isFile())
    throw new Failure(`${inert(path)} is not a regular file. Name one, or - for standard output.`);
  if (found && !mayReplace)
    throw new Failure(`${inert(path)} exists already. Name another file, or add --force to replace it.`);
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

const FILE_PROBLEMS: Record<string, string> = {
  ENOENT: "there is no such file or folder",
  ENOTDIR: "part of that path is not a folder",
  EACCES: "this user is not allowed to",
  EROFS: "the disk is read-only",
  ENOSPC: "the disk is full",
};

/** A file system's error as one line for a person. Any other error is left as it is. */
export function fileFailure(verb: "read" | "write", path: string, error: unknown): unknown {
  if (!(error instanceof Error && "syscall" in error)) return error;
  return new Failure(`Cannot ${verb} ${path}: ${FILE_PROBLEMS[errorCode(error) ?? ""] ?? errorCode(error)}.`);
}
