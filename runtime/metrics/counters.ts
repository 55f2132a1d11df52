import { Counter, Histogram, type Registry } from "prom-client";
import { toToolError } from "../core/errors.ts";
import { jobsOf } from "../core/jobs/all.ts";
import type { Meter } from "../core/meter.ts";
import type { Services } from "../core/services.ts";

const CALL_SECONDS = [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5, 30];
const JOB_SECONDS = [0.01, 0.1, 1, 10, 60, 300];
/** No tool's name has brackets, so this label cannot collide with one. */
const NO_SUCH_TOOL = "(unknown)";

/** Counts what this process does. Every label's value comes from the catalog or the code, and none from a caller. */
export function meterFor({ catalog }: Services, registry: Registry): Meter {
  const registers = [registry];
  const counter = (name: string, help: string, ...labelNames: string[]) =>
    new Counter({ name: `svc_${name}_total`, help, labelNames, registers });
  const timer = (name: string, help: string, label: string, buckets: number[]) =>
    new Histogram({ name: `svc_${name}_duration_seconds`, help, labelNames: [label], buckets, registers });

  const calls = counter("calls", "Tool calls by authenticated callers.", "tool", "door", "outcome");
  const callTimes = timer("call", "Time from authentication to the answer.", "tool", CALL_SECONDS);
  const responses = counter("http_responses", "HTTP responses, on every route but /ready.", "status");
  // The label is `queue`, because Prometheus adds a `job` label of its own.
  const attempts = counter("job_attempts", "Attempts at jobs that have ended.", "queue", "outcome");
  const jobTimes = timer("job", "Time that an attempt at a job took.", "queue", JOB_SECONDS);
  const swept = counter("swept_rows", "Rows that the clean-up deleted.", "table");

  // A series that starts at zero lets `increase` see its first event.
  const outcomes = new Map<string, Counter.Internal>();
  for (const { name: queue, counter: declared } of jobsOf(catalog)) {
    for (const outcome of ["ok", "failed", "gave_up"]) attempts.inc({ queue, outcome }, 0);
    if (!declared) continue;
    const own = counter(declared.name, declared.help, "outcome");
    for (const outcome of declared.outcomes) {
      own.inc({ outcome }, 0);
      outcomes.set(`${queue} ${outcome}`, own.labels({ outcome }));
    }
  }

  return {
    timeCall(call, answering) {
      const started = performance.now();
      function record(outcome: string): void {
        const tool = catalog.tools.has(call.tool) ? call.tool : NO_SUCH_TOOL;
        calls.inc({ tool, door: call.caller.door, outcome });
        callTimes.observe({ tool }, (performance.now() - started) / 1000);
      }
      answering.then(
        ({ status, body }) => record(status === 202 && isCard(body) ? "approval_required" : "ok"),
        (error) => record(toToolError(error, catalog.errors).code),
      );
      return answering;
    },
    countResponse: (status) => responses.inc({ status }),
    countAttempt(queue, outcome, seconds) {
      attempts.inc({ queue, outcome });
      jobTimes.observe({ queue }, seconds);
    },
    countOutcome: (queue, outcome) => outcomes.get(`${queue} ${outcome}`)?.inc(),
    countSwept: (table, rows) => swept.inc({ table }, rows),
  };
}

/** A tool with a route of its own may answer 202 too. */
const isCard = (body: string) => body.startsWith('{"status":"approval_required"');
