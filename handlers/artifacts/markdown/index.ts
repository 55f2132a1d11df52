// A document as Markdown for a person to edit, and the way back. A long one takes seconds, so that is done in a worker.

import { tasksIn } from "svc/workers";
import type * as tasks from "./tasks.ts";

export { type Clash, mergeBlocks } from "./merge.ts";

export const runMarkdownTask = tasksIn<typeof tasks>(new URL("tasks.ts", import.meta.url));
