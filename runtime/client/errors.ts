/** Failures that the client finds by itself. No catalog declares them. */
export type ClientErrorCode =
  "CONNECTION_FAILED" | "UNEXPECTED_RESPONSE" | "CONTINUATION_FAILED" | "APPROVAL_REQUIRED" | "DRY_RUN";

/** The card on which a write waits. */
export interface HeldWrite {
  id: string;
  summary: string;
  /** Where an owner decides. */
  url: string;
  expires_at: string;
}

export interface ErrorFacts extends ErrorOptions {
  status?: number;
  requestId?: string;
  idempotencyKey?: string;
  clamped?: unknown;
  approval?: HeldWrite;
}

/** A call that was refused, that failed, or that got no usable answer. */
export class SvcError<Code extends string = string> extends Error {
  override name = "SvcError";
  readonly code: Code;
  /** The HTTP status, if anything answered. */
  readonly status: number | undefined;
  /** Names the call in the server's log and on its receipt. */
  readonly requestId: string | undefined;
  /** The key that the call went out with. Repeating the call with it cannot do the work twice. */
  readonly idempotencyKey: string | undefined;
  /** With `CONTINUATION_FAILED`: the successful answer, as the server cut it. */
  readonly clamped: unknown;
  /** With `APPROVAL_REQUIRED`: the card. The write happens if an owner approves it, so do not send it again. */
  readonly approval: HeldWrite | undefined;

  constructor(code: Code, message: string, facts: ErrorFacts = {}) {
    super(message, facts);
    this.code = code;
    this.status = facts.status;
    this.requestId = facts.requestId;
    this.idempotencyKey = facts.idempotencyKey;
    this.clamped = facts.clamped;
    this.approval = facts.approval;
  }
}

/** `isSvcError`, for the codes of one catalog. */
export type ErrorGuard<Known extends string> = <Code extends Known = Known>(
  error: unknown,
  ...codes: Code[]
) => error is SvcError<Code>;

export function isSvcError<Code extends string>(error: unknown, ...codes: Code[]): error is SvcError<Code> {
  return error instanceof SvcError && (codes.length === 0 || codes.includes(error.code));
}

/** Node's `fetch` says only "fetch failed", and keeps the reason in its cause. */
export function reasonOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  if (error.cause !== undefined) return reasonOf(error.cause);
  const code = "code" in error && typeof error.code === "string" ? error.code : undefined;
  return code && !code.startsWith("UND_ERR") ? code : error.message;
}
