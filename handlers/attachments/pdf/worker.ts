import { tasksIn } from "svc/workers";
import type { Derived } from "../derive.ts";
import type * as tasks from "./tasks.ts";

export const runPdfTask = tasksIn<typeof tasks>(new URL("tasks.ts", import.meta.url));

/** What a tool has prepared once its task is done. */
export type Edited<Task extends keyof typeof tasks> = Derived<Awaited<ReturnType<(typeof tasks)[Task]>>>;
