import type { ConsolePage } from "../../../generated/handlers.ts";

export const memberPages: ConsolePage[] = [];
