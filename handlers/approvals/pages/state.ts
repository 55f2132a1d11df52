import { badge, type Html } from "svc/console";
import type { Approval } from "../../../generated/types.ts";
import type { Card } from "./explained.ts";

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

export const isApprovable = ({ state, content_withheld, obstacle }: Card) =>
  state === "pending" && content_withheld === undefined && obstacle === undefined;

export const needsAttention = (card: Approval) =>
  card.dismissed_at === undefined && (TONES[card.state] === "bad" || fellShort(card));

export function stateBadge(card: Card): Html {
  if (card.obstacle !== undefined) return badge("cannot work now", "bad");
  if (!fellShort(card)) return badge(card.state, TONES[card.state]);
  return badge(card.unreached ? "partly delivered" : "answered with an error", "bad");
}
