import { describeSchema } from "../../../runtime/contract/describe.ts";
import type { Schema } from "../../../runtime/contract/schema.ts";
import { abridged } from "../../../runtime/text/phrases.ts";
import type { Direction, Types } from "../../model/schemas.ts";
import type { Change, Verdict } from "../finding.ts";

export interface Pair<Value> {
  base: Value;
  head: Value;
}

/** What the rules for one level of a schema need in order to go on to the next. */
export interface Walk {
  direction: Direction;
  types: Pair<Types>;
  compare(base: Schema, head: Schema): Change[];
}

export type Movement = "narrowed" | "widened";

/** The rule behind all others: callers suffer when less may go in, or when more may come out. */
export function verdictOf(direction: Direction, movement: Movement): Verdict {
  return (direction === "input") === (movement === "narrowed") ? "breaking" : "compatible";
}

const LONGEST_PHRASE = 160;

export function shortened(text: string): string {
  return abridged(text, LONGEST_PHRASE);
}

export function wasAndIs(base: Schema[], head: Schema[]): string {
  const phrase = (anyOf: Schema[]) => (anyOf.length > 0 ? shortened(describeSchema({ anyOf })) : "nothing");
  return `Was ${phrase(base)}; is now ${phrase(head)}.`;
}
