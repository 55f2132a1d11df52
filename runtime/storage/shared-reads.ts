import { DatabaseError, type Query, type Result, type Runner } from "./driver.ts";

/** The time limit of each statement in a shared batch. Together with the batch's size, it bounds how long a read waits for others. */
export const QUICK_MS = 25;
const MOST_PER_BATCH = 16;
const MOST_REMEMBERED = 2000;
const TIMED_OUT = "57014";

interface Read {
  workspaceId: string;
  query: Query;
  resolve(result: Result): void;
  reject(error: unknown): void;
}

/** The statements that bind what follows them to a workspace, read-only. */
type Preambles = Record<"single" | "shared", (workspaceId: string) => Query>;

/**
 * Batches the reads of one turn of the event loop, because a round trip costs more than a quick read does. Each read
 * is still bound to its own workspace. A statement is batched only after it has once run quickly by itself.
 */
export function sharedReads(
  runner: Runner,
  bind: Preambles,
): (workspaceId: string, query: Query) => Promise<Result> {
  const quick = new Set<string>();
  let waiting: Read[] = [];

  async function runSingly(workspaceId: string, query: Query): Promise<Result> {
    const started = performance.now();
    const [, result] = await runner.batch([bind.single(workspaceId), query]);
    if (quick.size > MOST_REMEMBERED) quick.clear();
    if (performance.now() - started < QUICK_MS) quick.add(query.text);
    return result as Result;
  }

  function sendSingly({ workspaceId, query, resolve, reject }: Read): void {
    runSingly(workspaceId, query).then(resolve, reject);
  }

  async function sendBatch(reads: Read[]): Promise<void> {
    const queries: Query[] = [];
    const places = reads.map(({ workspaceId, query }, index) => {
      if (workspaceId !== reads[index - 1]?.workspaceId) queries.push(bind.shared(workspaceId));
      return queries.push(query) - 1;
    });
    try {
      const results = await runner.batch(queries);
      for (const [index, { resolve }] of reads.entries()) resolve(results[places[index] as number] as Result);
    } catch (error) {
      for (const read of reads) {
        if (!(error instanceof DatabaseError)) read.reject(error);
        else {
          // One read's failure is not the others', and a read can safely be repeated.
          if (error.code === TIMED_OUT) quick.delete(read.query.text);
          sendSingly(read);
        }
      }
    }
  }

  function flush(): void {
    const reads = waiting;
    waiting = [];
    if (reads.length > 1) void sendBatch(reads);
    else if (reads[0]) sendSingly(reads[0]);
  }

  return (workspaceId, query) => {
    if (!quick.has(query.text)) return runSingly(workspaceId, query);
    return new Promise((resolve, reject) => {
      const count = waiting.push({ workspaceId, query, resolve, reject });
      if (count === 1) setImmediate(flush);
      else if (count === MOST_PER_BATCH) flush();
    });
  };
}
