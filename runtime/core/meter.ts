import type { Answer, Call } from "./call.ts";

/** What the runtime reports to. A server without `SVC_METRICS_PORT` has none, and loads no metrics code. */
export interface Meter {
  /** Records the outcome and duration of a call, and returns the same promise. */
  timeCall(call: Call, answering: Promise<Answer>): Promise<Answer>;
  countResponse(status: number): void;
  countAttempt(job: string, outcome: "ok" | "failed" | "gave_up", seconds: number): void;
  countOutcome(job: string, outcome: string): void;
  countSwept(table: string, rows: number): void;
}
