import { mkdir, stat } from "node:fs/promises";
import { join } from "node:path";
import { fileFailure, inert } from "svc/internal/cli";

/** Reduces the server's name for a file to a safe one: not a path, a hidden file or a Windows device. */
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
