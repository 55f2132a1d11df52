import { DatabaseError, type Query, type Result, type Runner } from "./driver.ts";

/** The time limit of each statement in a shared batch. Together with the batch's size, it bounds how long a read waits for others. */
export const QUICK_MS = 25;
const MOST_PER_BATCH = 16;
/** A workspace that has more reads at once gets a batch to itself. */
const MOST_AMONG_OTHERS = 4;
/** After a slow read, a workspace's reads are kept apart from other workspaces' for this long. */
const APART_MS = 1000;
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
 * `runnerFor` gets no id for a batch of several workspaces.
 */
export function sharedReads(
  runnerFor: (workspaceId?: string) => Runner,
  bind: Preambles,
): (workspaceId: string, query: Query) => Promise<Result> {
  const quick = new Set<string>();
  const apartUntil = new Map<string, number>();
  let waiting: Read[] = [];

  /** Gives whether the round trip was quick. If not, it keeps the workspaces that took part in it apart. */
  function judge(startedAt: number, workspaceIds: string[]): boolean {
    const now = performance.now();
    if (now - startedAt < QUICK_MS) return true;
    if (apartUntil.size > MOST_REMEMBERED) apartUntil.clear();
    for (const id of workspaceIds) apartUntil.set(id, now + APART_MS);
    return false;
  }

  async function runSingly(workspaceId: string, query: Query): Promise<Result> {
    const startedAt = performance.now();
    const [, result] = await runnerFor(workspaceId).batch([bind.single(workspaceId), query]);
    if (quick.size > MOST_REMEMBERED) quick.clear();
    if (judge(startedAt, [workspaceId])) quick.add(query.text);
    return result as Result;
  }

  function sendSingly({ workspaceId, query, resolve, reject }: Read): void {
    runSingly(workspaceId, query).then(resolve, reject);
  }

  async function send(reads: Read[]): Promise<void> {
    if (reads.length <= 1) return reads.forEach(sendSingly);
    const queries: Query[] = [];
    const workspaceIds: string[] = [];
    const places = reads.map(({ workspaceId, query }) => {
      if (workspaceId !== workspaceIds.at(-1)) {
        workspaceIds.push(workspaceId);
        queries.push(bind.shared(workspaceId));
      }
      return queries.push(query) - 1;
    });
    const startedAt = performance.now();
    try {
      const results = await runnerFor(workspaceIds.length > 1 ? undefined : workspaceIds[0]).batch(queries);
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
    judge(startedAt, workspaceIds);
  }

  function flush(): void {
    const byWorkspace = new Map<string, Read[]>();
    for (const read of waiting)
      byWorkspace.set(read.workspaceId, [...(byWorkspace.get(read.workspaceId) ?? []), read]);
    waiting = [];
    const now = performance.now();
    const together: Read[] = [];
    for (const [id, reads] of byWorkspace) {
      if (reads.length > MOST_AMONG_OTHERS || now < (apartUntil.get(id) ?? 0)) void send(reads);
      else together.push(...reads);
    }
    void send(together);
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
