import { badge, type Tone } from "svc/console";
import type { Visit } from "../../../generated/handlers.ts";

const TONES: Record<string, Tone> = {
  queued: "info",
  running: "info",
  awaiting_approval: "warn",
  pending: "warn",
  completed: "good",
  failed: "bad",
  outcome_unknown: "bad",
};

/** For a run's status or a card's state. `executed` is not green, since such a card may have fallen short. */
export const statusBadge = (status: string) => badge(status, TONES[status]);

export const crownsText = (crowns: number) => `${crowns.toFixed(2)} Crowns`;

/** What was typed into a field of a form that was just refused. */
export const typed = ({ refused }: Visit, name: string) => refused?.form.text(name);
