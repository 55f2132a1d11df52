// `svc/workers`: heavy or untrusted work, in processes of its own. It loads little, so a task's file may import it.

export { ToolError } from "../errors/tool-error.ts";
export { type TaskOptions, tasksIn } from "./pool.ts";
