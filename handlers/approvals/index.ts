import type { Visit } from "../../generated/handlers.ts";

export { presenterFor } from "./present.ts";
export { isVisible as isVisibleCard, recheckCards } from "./visibility.ts";

// These are loaded on first use, like the rest of the console.

/** Two texts as one, with what was deleted and added marked. */
export const difference = async (before: string, after: string) =>
  (await import("./pages/difference.ts")).difference(before, after);

export const attentionPanel = async (page: Visit) =>
  (await import("./pages/attention.ts")).attentionPanel(page);
