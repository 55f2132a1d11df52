import { createReadStream } from "node:fs";
import type { JobContext } from "svc";
import { quoted } from "svc/internal";
import type { UploadRow } from "../rows.ts";
import { askClamd } from "./clamd.ts";
import { readsThisMuch } from "./clamd-reach.ts";
import { screen } from "./screen/in-worker.ts";

export type Verdict = { isClean: true; contentType: string } | { isClean: false; reason: string };

const BEYOND_CLAMD = {
  isClean: false,
  reason:
    "It is more than the virus scanner is set to read. The operator can raise clamd's StreamMaxLength, MaxFileSize and MaxScanSize.",
} as const;

/**
 * The screen always runs, so that turning clamd on never lets more in. This throws if there is no verdict yet, and
 * is then asked again.
 */
export async function verdictOn(path: string, upload: UploadRow, ctx: JobContext): Promise<Verdict> {
  const { signal, settings, workspaceId } = ctx;
  const clamd = settings.SVC_CLAMD_URL === undefined ? undefined : { url: settings.SVC_CLAMD_URL, signal };
  const answer = clamd && (await askClamd(clamd, createReadStream(path)));
  if (answer?.kind === "too_large") return BEYOND_CLAMD;
  if (answer?.kind === "found")
    return { isClean: false, reason: `The virus scanner found ${quoted(answer.name)}.` };

  const screened = await screen(
    { path, filename: upload.filename, declaredType: upload.content_type },
    { signal, workspaceId },
  );
  if (!screened.isClean || !clamd) return screened;
  return (await readsThisMuch(clamd, screened.largestBytes)) ? screened : BEYOND_CLAMD;
}
