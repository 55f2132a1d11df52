import type { Answer, Call } from "../core/call.ts";

/** A counter that a job keeps. It has one label, `outcome`, whose values are all declared, so it cannot grow. */
export interface JobCounter {
  /** `webhook_attempts` is served as `svc_webhook_attempts_total`. */
  name: string;
  help: string;
  outcomes: readonly string[];
}

/** What the runtime reports to. A server without `SVC_METRICS_PORT` has none, and loads no metrics code. */
export interface Meter {
  /** Gives `answering` back. */
  timeCall(call: Call, answering: Promise<Answer>): Promise<Answer>;
  countResponse(status: number): void;
  countAttempt(job: string, outcome: "ok" | "failed" | "gave_up", seconds: number): void;
  countOutcome(job: string, outcome: string): void;
  countSwept(table: string, rows: number): void;
}
