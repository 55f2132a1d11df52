import type { AccessEnded } from "../../workspace/index.ts";
import { checkCards } from "../waiting.ts";

/** The cards of a revoked key or a deactivated member are withdrawn together, and no watcher hears of that at once. */
export const onAccessEnded: AccessEnded[] = [(transaction) => checkCards(transaction)];
