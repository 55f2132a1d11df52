import { badge, type Html, type Tone } from "svc/console";
import { type Effect, isPublic, type Tool } from "svc/internal";

/** A tool that only the console may call can answer a secret or decide a card, so it gets no generated form. */
export const hasForm = (tool: Tool) => isPublic(tool) && tool.doors.includes("console");

const TONES: Record<Effect, Tone> = { read: "neutral", write: "info", propose: "warn" };

export const effectBadge = ({ effect }: Tool): Html => badge(effect, TONES[effect]);
