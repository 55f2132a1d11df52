import type { Visit } from "../../generated/handlers.ts";

export { presenterFor } from "./present.ts";
export { isVisible as isVisibleCard, recheckCards } from "./visibility.ts";

/** Loaded on first use, like the rest of the console. */
export const attentionPanel = async (page: Visit) =>
  (await import("./pages/attention.ts")).attentionPanel(page);
