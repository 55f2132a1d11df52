import type { Harness } from "./harness.ts";

export type Kind =
  "examples" | "cards" | "permissions" | "doors" | "stray fields" | "isolation" | "generated input" | "undo";

/** One thing that must hold of a tool. */
export interface Check {
  kind: Kind;
  title: string;
  /** It throws a `Finding` if the tool is at fault, and `Skipped` if nothing could have been found. */
  run(harness: Harness): Promise<void>;
}

/** A call, and what came of it. */
export interface Answer {
  tool: string;
  input: unknown;
  status: number;
  text: string;
  /** The output: `data`, or the whole body where a tool has a route of its own. */
  data: Record<string, unknown>;
  error?: { code: string; message: string };
  /** What the server logged as the cause of a failure. */
  cause?: string;
}

export class Finding extends Error {
  override name = "Finding";
  readonly call: Pick<Answer, "tool" | "input" | "status" | "text" | "cause">;

  constructor(message: string, { tool, input, status, text, cause }: Answer) {
    super(message);
    this.call = { tool, input, status, text, cause };
  }
}

/** Its message says how to have the check made. */
export class Skipped extends Error {
  override name = "Skipped";
}

export function skipped(kind: Kind, title: string, remedy: string): Check {
  return { kind, title, run: () => Promise.reject(new Skipped(remedy)) };
}

export const NEEDS_EXAMPLE = "Add `examples` to its entry.";

export function expectStatus(answer: Answer, status: number, code?: string): void {
  if (answer.status === status && answer.error?.code === code) return;
  const inWords = (status: number, code?: string) => (code ? `${status} ${code}` : status);
  throw new Finding(
    `Expected ${inWords(status, code)}, and got ${inWords(answer.status, answer.error?.code)}.`,
    answer,
  );
}
