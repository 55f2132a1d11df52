import type { JobContext } from "svc";
import type { UploadRow } from "../rows.ts";

export type Verdict = { isClean: true; contentType: string } | { isClean: false; reason: string };

const EXECUTABLES = ["exe", "elf", "macho"];

/** It throws if there is no verdict yet, and is then asked again. */
export async function verdictOn(path: string, upload: UploadRow, _ctx: JobContext): Promise<Verdict> {
  const found = await (await import("file-type")).fileTypeFromFile(path);
  return found && EXECUTABLES.includes(found.ext)
    ? { isClean: false, reason: "It is an executable." }
    : { isClean: true, contentType: found?.mime ?? upload.content_type };
}
