import { type TaskOptions, ToolError, tasksIn } from "svc/workers";
import type * as tasks from "./tasks.ts";

const run = tasksIn<typeof tasks>(new URL("tasks.ts", import.meta.url));
const LIMITS = { seconds: 180, megabytes: 1536 };

/** A file that outruns the worker's limits is held, since another try would end the same way. */
export async function screen(upload: tasks.Upload, options: TaskOptions): Promise<tasks.Screened> {
  try {
    return await run("screenFile", upload, { ...LIMITS, ...options, isBackground: true });
  } catch (error) {
    if (!(error instanceof ToolError && error.code === "PAYLOAD_TOO_LARGE")) throw error;
    return { isClean: false, reason: `It is too hard to screen. ${error.message}` };
  }
}
