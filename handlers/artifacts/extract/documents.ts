import { type JobContext, ToolError } from "svc";
import { tasksIn } from "svc/workers";
import type * as reader from "./read-file.ts";
import { failed, type Reading, readingOf } from "./reading.ts";
import type * as recordings from "./recording.ts";

const run = tasksIn<typeof reader>(new URL("read-file.ts", import.meta.url));
const runOnRecording = tasksIn<typeof recordings>(new URL("recording.ts", import.meta.url));

const MOST_SCANS = 200;
const MOST_FAILED_SCANS = 5;
export const SCANNING_SECONDS = 30 * 60;

const limits = ({ signal, workspaceId }: JobContext) => ({
  seconds: 180,
  megabytes: 1536,
  isBackground: true,
  signal,
  workspaceId,
});

/** The same bytes would fail again, so nothing is retried. Only an attempt that was called off is. */
function reasonOf(error: unknown, ctx: JobContext): string {
  ctx.signal.throwIfAborted();
  if (error instanceof ToolError) return error.message;
  ctx.log.warn({ err: error }, "a file's text could not be read");
  return "The file could not be read. It may be damaged.";
}

export function readOwnText(file: reader.FileToRead, ctx: JobContext): Promise<reader.FirstReading> {
  return run("readText", file, limits(ctx)).catch((error) => failed(reasonOf(error, ctx)));
}

/** Nothing is known of a file on which the worker gives up. */
export function examineRecording(
  path: string,
  filename: string,
  ctx: JobContext,
): Promise<recordings.Recording> {
  return runOnRecording("examine", { path, filename }, limits(ctx)).catch((error) => {
    ctx.signal.throwIfAborted();
    ctx.log.warn({ err: error }, "a recording could not be examined");
    return {};
  });
}

/** Each page is a task of its own, so other files get their turn between two, and a bad page costs only itself. */
export async function readWithScans(file: reader.FileToRead, ctx: JobContext): Promise<Reading> {
  const { scans = [], ...own } = await readOwnText(file, ctx);
  if (scans.length === 0) return own;
  const deadline = Date.now() + SCANNING_SECONDS * 1000;
  const [texts, problems]: [string[], string[]] = [[], []];
  for (const scan of scans.slice(0, MOST_SCANS)) {
    if (Date.now() > deadline || problems.length === MOST_FAILED_SCANS) break;
    await run("readScan", { path: file.path, ...scan }, limits(ctx)).then(
      (text) => texts.push(text),
      (error) => problems.push(reasonOf(error, ctx)),
    );
  }
  if (texts.length === 0 && !own.text?.trim()) return failed(problems[0] as string);
  const shortfall =
    texts.length < scans.length && `OCR read ${texts.length} of the ${scans.length} pages with images.`;
  const gap = [own.reason, shortfall, problems[0]].filter(Boolean).join(" ");
  return readingOf([own.text, ...texts].join("\n").trim(), gap || undefined);
}
