import { setTimeout as sleep } from "node:timers/promises";
import { Gauge, type Registry } from "prom-client";
import { jobsOf } from "../core/jobs/all.ts";
import type { Services } from "../core/services.ts";
import { query } from "../storage/driver.ts";

/** However often it is scraped, a server reads the backlog once in this time. */
const FRESH_MS = 5000;
const TIMEOUT_MS = 3000;
const JOB_STATES = ["due", "scheduled", "running", "failed"];
const CARD_STATES = ["pending", "approved", "executing", "outcome_unknown"];

const JOBS = query(`
  select name,
    case when state = 'active' then 'running' when state = 'failed' then 'failed'
      when start_after > now() then 'scheduled' else 'due' end,
    count(*), extract(epoch from now() - min(start_after))::float8
  from svc_jobs.job where state <= 'active' or state = 'failed' group by 1, 2`);

// Cards are counted by workspace and state, as they are indexed, so that closed ones are not read.
const CARDS = query(`
  select wanted.state, sum(found.count)::bigint
  from svc_workspaces workspace, unnest('{${CARD_STATES}}'::text[]) wanted(state),
    lateral (select count(*) from svc_cards where workspace_id = workspace.id and state = wanted.state) found
  group by 1`);

/** Gauges of what waits in the database, and so the same on every node. It gives the function that refreshes them. */
export function backlogGauges({ database, catalog }: Services, registry: Registry): () => Promise<void> {
  const gauge = (name: string, help: string, ...labelNames: string[]) =>
    new Gauge({ name: `svc_${name}`, help, labelNames, registers: [registry] });
  const up = gauge("database_up", "1 if the database answered in time. If not, the backlog is left out.");
  const depth = gauge("jobs", "Jobs in the queue, on all nodes.", "queue", "state");
  const age = gauge("job_oldest_due_seconds", "How long the oldest due job has waited.", "queue");
  const cards = gauge("cards", "Approval cards that are open, or whose outcome is unknown.", "state");

  const read = async () => ({
    jobRows: (await database.acrossWorkspaces.run(JOBS)).rows as [string, string, number, number][],
    cardRows: (await database.acrossWorkspaces.run(CARDS)).rows as [string, number][],
  });
  let reading: Promise<Awaited<ReturnType<typeof read>> | undefined>;
  let readAgainAt = 0;

  return async function refresh() {
    if (performance.now() >= readAgainAt) {
      readAgainAt = Number.POSITIVE_INFINITY;
      reading = read()
        .catch(() => undefined)
        .finally(() => {
          readAgainAt = performance.now() + FRESH_MS;
        });
    }
    const found = await Promise.race([reading, sleep(TIMEOUT_MS, undefined, { ref: false })]);
    up.set(found ? 1 : 0);
    for (const stale of [depth, age, cards]) stale.reset();
    if (!found) return;

    const queues = jobsOf(catalog).map(({ name }) => name);
    for (const queue of queues) {
      age.set({ queue }, 0);
      for (const state of JOB_STATES) depth.set({ queue, state }, 0);
    }
    for (const [queue, state, count, seconds] of found.jobRows) {
      depth.set({ queue, state }, count);
      // A job of a module that is off is not late, however long it waits.
      if (state === "due" && queues.includes(queue)) age.set({ queue }, seconds);
    }
    for (const state of CARD_STATES) cards.set({ state }, 0);
    for (const [state, count] of found.cardRows) cards.set({ state }, count);
  };
}
