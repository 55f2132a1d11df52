import type { ReadContext } from "svc";
import type { BriefSpace } from "../../generated/types.ts";

/** Each space, with the module whose subject it shares. A member who is denied that module is denied the space. */
export const SPACES: Record<BriefSpace, string> = {
  business: "brief",
  finance: "finance",
  growth: "crm",
  work: "workspace",
  clients: "crm",
  people: "brief",
  legal: "brief",
  ops: "brief",
};

export function assertSpaceOpen(ctx: Pick<ReadContext, "mayUse" | "error">, space: BriefSpace): void {
  if (ctx.mayUse(SPACES[space])) return;
  throw ctx.error(
    "FORBIDDEN",
    `The Brief's ${space} space needs access to the ${SPACES[space]} module. An owner can grant it.`,
  );
}
