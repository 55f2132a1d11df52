import type { Tool } from "../contract/catalog.ts";
import type { WriteMode } from "../contract/definitions.ts";
import { lengthWithOwnDigits } from "../contract/envelope.ts";
import type { Caller } from "../identity/caller.ts";
import type { JobTransaction } from "../jobs/enqueue.ts";
import type { Proposal } from "./handler.ts";

/** An approval that an owner gave before the card existed. */
export interface PriorApproval {
  /** The owner's member id, where one is known. */
  by: string | null;
  reason: string;
}

/** How a run's working style bears on one of its calls. It comes into play only once the call is authorised. */
export interface Oversight {
  /** With `card`, writes wait for an owner too. With `describe`, nothing is written or filed. A stricter key prevails. */
  writes: WriteMode;
  /** Runs first in the transaction that commits the call, and throws to prevent it. */
  guard(transaction: JobTransaction): Promise<unknown>;
  /** Asked in the transaction that files a proposal's card. */
  cover?(
    proposal: Proposal,
    inputHash: string,
    transaction: JobTransaction,
  ): Promise<PriorApproval | undefined>;
}

/** What a door hands to `invoke`. */
export interface Call {
  caller: Caller;
  tool: string;
  requestId: string;
  idempotencyKey?: string;
  /** The call came by a tool's own route, which answers the output without an envelope. */
  isBound?: boolean;
  /** For a caller inside the process that passes only a part of the answer on. */
  isUnclamped?: boolean;
  oversight?: Oversight;
  /** Not called unless the caller is authorised. The runtime may change the value that it gives. */
  readInput(): unknown;
}

/** A call that has passed every check. */
export interface CheckedCall extends Omit<Call, "tool" | "readInput"> {
  tool: Tool;
  input: Record<string, unknown>;
  inputHash: string;
  /** The stricter of its run's mode and its key's. */
  writeMode: WriteMode;
  /** The approved card that it carries out, if it does. */
  cardId?: string;
  /** The card or key that its receipt names, once its handler has found that. */
  subjectId?: string;
}

/** A success, as the bytes that are sent and stored. */
export interface Answer {
  status: number;
  body: string;
}

/** The `data` of an answer, for callers inside the process. */
export function dataOf(answer: Answer, isBound = false): Record<string, unknown> {
  const body = JSON.parse(answer.body);
  return isBound ? body : body.data;
}

/** The answer with `change` applied to its `data`, and its `original_chars` kept true. */
export function amend(
  answer: Answer,
  isBound: boolean | undefined,
  change: (data: Record<string, unknown>) => void,
): Answer {
  const body = JSON.parse(answer.body);
  change(isBound ? body : body.data);
  if (!isBound && body.meta) {
    const before: number = body.meta.original_chars;
    const growth = JSON.stringify(body).length - answer.body.length;
    body.meta.original_chars = lengthWithOwnDigits(before - String(before).length + growth);
  }
  return { status: answer.status, body: JSON.stringify(body) };
}
