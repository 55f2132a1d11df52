export interface TaskRequest {
  file: string;
  name: string;
  input: unknown;
  megabytes: number;
  cpuSeconds?: number;
}

export type TaskReply =
  /** The task's file has loaded, so its time counts from here. */
  | { kind: "started" }
  | { kind: "done"; value: unknown; rss: number }
  | { kind: "refused"; code: string; message: string; rss: number }
  | { kind: "failed"; stack: string };
