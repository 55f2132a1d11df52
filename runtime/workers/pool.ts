import { availableParallelism } from "node:os";
import { Semaphore } from "../concurrency/semaphore.ts";
import { ToolError } from "../errors/tool-error.ts";
import { TaskProcess } from "./task-process.ts";

export interface TaskOptions {
  /** Past any limit the process is killed, and the task ends in `PAYLOAD_TOO_LARGE`. */
  seconds?: number;
  megabytes?: number;
  /** Processor time. A busy machine does not use it up, so it can be much tighter than `seconds`. */
  cpuSeconds?: number;
  /** For jobs. They have processes of their own, so a backlog never delays a caller, and they wait without limit. */
  isBackground?: boolean;
  signal?: AbortSignal;
  /** Workspaces take turns at the processes. All tasks without an id share a single turn. */
  workspaceId?: string;
}

const IDLE_MS = 30_000;
const LONGEST_WAIT_MS = 30_000;

/** Lends out at most `size` processes, to one workspace after another. They start on demand, and end when idle. */
class Pool {
  readonly #slots: Semaphore;
  readonly #idle = new Map<TaskProcess, NodeJS.Timeout>();

  constructor(size: number, longestWaitMs?: number) {
    this.#slots = new Semaphore(size, { timeoutMs: longestWaitMs });
  }

  async lend<Value>(
    use: (worker: TaskProcess) => Promise<Value>,
    { signal, workspaceId = "" }: TaskOptions,
  ): Promise<Value> {
    if (!(await this.#slots.acquire(workspaceId, 1, signal))) {
      signal?.throwIfAborted();
      throw new ToolError(
        "UNAVAILABLE",
        "Every worker is busy. Retry with backoff and the same Idempotency-Key.",
      );
    }
    let worker: TaskProcess | undefined;
    try {
      worker = this.#takeIdle() ?? new TaskProcess();
      return await use(worker);
    } finally {
      if (worker?.isUsable) this.#keepIdle(worker);
      this.#slots.release(workspaceId);
    }
  }

  /** Takes the process that was used last, since it has the most code loaded. */
  #takeIdle(): TaskProcess | undefined {
    const worker = [...this.#idle.keys()].findLast(({ isUsable }) => isUsable);
    if (!worker) return undefined;
    clearTimeout(this.#idle.get(worker));
    this.#idle.delete(worker);
    return worker;
  }

  #keepIdle(worker: TaskProcess): void {
    const retire = () => {
      this.#idle.delete(worker);
      worker.end();
    };
    this.#idle.set(worker, setTimeout(retire, IDLE_MS).unref());
  }
}

const SIZE = Math.min(Math.max(availableParallelism() - 1, 2), 4);
const pools = { callers: new Pool(SIZE, LONGEST_WAIT_MS), jobs: new Pool(SIZE) };

type Task = (input: never) => unknown;

/**
 * Runs the functions that `file` exports in a worker process. Input and result are copied as by `structuredClone`,
 * so pass a large file by its path. A `ToolError` that the task throws is thrown here.
 */
export function tasksIn<Tasks extends Record<keyof Tasks, Task>>(file: URL) {
  return async <Name extends keyof Tasks & string>(
    name: Name,
    input: Parameters<Tasks[Name]>[0],
    { seconds = 30, megabytes = 1024, cpuSeconds, isBackground, signal, workspaceId }: TaskOptions = {},
  ): Promise<Awaited<ReturnType<Tasks[Name]>>> => {
    const run = (worker: TaskProcess) =>
      worker.run({ file: file.href, name, input, megabytes, cpuSeconds }, seconds, signal);
    return (isBackground ? pools.jobs : pools.callers).lend(run, { signal, workspaceId }) as never;
  };
}
