import { consolePath } from "../../contract/console-path.ts";
import { rowsOf } from "../../storage/rows.ts";
import { type Card, cards } from "./tables.ts";

export const cardRows = rowsOf(cards, { noun: "approval card" });

export function stateOf({ state, expires_at }: Pick<Card, "state" | "expires_at">): Card["state"] {
  return state === "pending" && Date.parse(expires_at) <= Date.now() ? "expired" : state;
}

export function cardUrl(publicUrl: string, org: string, id: string): string {
  return publicUrl + consolePath(org, `/approvals/${id}`);
}
