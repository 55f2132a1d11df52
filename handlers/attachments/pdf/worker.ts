import { stat } from "node:fs/promises";
import { tasksIn } from "svc/workers";
import type { Derived } from "../derive.ts";
import type * as tasks from "./tasks.ts";

const run = tasksIn<typeof tasks>(new URL("tasks.ts", import.meta.url));

/** A few bytes can ask for endless drawing, so a small file gets less processor time than a large one. */
const CPU_SECONDS = { least: 8, perMebibyte: 20, perPage: 2 };

/** `pages` is how many the task has to draw. */
export async function runPdfTask<Name extends keyof typeof tasks>(
  name: Name,
  input: Parameters<(typeof tasks)[Name]>[0],
  { workspaceId, seconds = 30, pages = 0 }: { workspaceId: string; seconds?: number; pages?: number },
): Promise<Awaited<ReturnType<(typeof tasks)[Name]>>> {
  const { least, perMebibyte, perPage } = CPU_SECONDS;
  const { size } = await stat(input.source);
  const cpuSeconds = Math.round(least + (perMebibyte * size) / 2 ** 20 + perPage * pages);
  return run(name, input, { seconds, cpuSeconds, workspaceId });
}

/** What a tool has prepared once its task is done. */
export type Edited<Task extends keyof typeof tasks> = Derived<Awaited<ReturnType<(typeof tasks)[Task]>>>;
