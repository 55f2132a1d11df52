import { badge, type Html } from "svc/console";
import type { Approval } from "../../../generated/types.ts";

const TONES = {
  pending: "warn",
  approved: "info",
  executing: "info",
  executed: "good",
  failed: "bad",
  outcome_unknown: "bad",
  rejected: "neutral",
  withdrawn: "neutral",
  expired: "neutral",
  previewed: "neutral",
} as const;

const fellShort = ({ state, warning }: Approval) => state === "executed" && warning !== undefined;

export const isRunning = ({ state }: Approval) => state === "approved" || state === "executing";

/** A waiting card has a warning only if it is stale. */
export const isApprovable = ({ state, content_withheld, warning }: Approval) =>
  state === "pending" && content_withheld === undefined && warning === undefined;

export const needsAttention = (card: Approval) =>
  card.dismissed_at === undefined && (TONES[card.state] === "bad" || fellShort(card));

export function stateBadge(card: Approval): Html {
  if (!fellShort(card)) return badge(card.state, TONES[card.state]);
  return badge(card.unreached ? "partly delivered" : "answered with an error", "bad");
}
