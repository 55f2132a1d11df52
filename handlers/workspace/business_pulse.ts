import type { Member, ReadContext } from "svc";
import type { Handler, Recheck } from "../../generated/handlers.ts";
import type { Pulse } from "../../generated/types.ts";
import { approvalPulse } from "../approvals/index.ts";
import { prospectPulse } from "../crm/index.ts";
import { invoicePulse } from "../finance/index.ts";
import { eventPulse, workItemPulse } from "./pulse.ts";

type Parts = {
  [Name in keyof Required<Pulse>]: {
    module: string;
    count(ctx: ReadContext<"NOT_FOUND", Member>): Promise<Pulse[Name]>;
  };
};

const PARTS: Parts = {
  approvals: { module: "approvals", count: approvalPulse },
  invoices: { module: "finance", count: invoicePulse },
  work_items: { module: "workspace", count: workItemPulse },
  prospects: { module: "crm", count: prospectPulse },
  events: { module: "workspace", count: eventPulse },
};

export const handler: Handler<"business_pulse"> = async (_, ctx) => {
  const allowed = Object.entries(PARTS).filter(([, { module }]) => ctx.mayUse(module));
  const counted = await Promise.all(allowed.map(async ([name, { count }]) => [name, await count(ctx)]));
  return { pulse: Object.fromEntries(counted) };
};

/** A stored pulse may hold the counts of a module that the member has lost since. */
export const recheck: Recheck<"business_pulse"> = async ({ data }, ctx) => {
  for (const [name, { module }] of Object.entries(PARTS)) {
    if (!(name in data.pulse) || ctx.mayUse(module)) continue;
    throw ctx.error(
      "FORBIDDEN",
      `The stored answer draws on the ${module} module, to which this member no longer has access. Use a new Idempotency-Key.`,
    );
  }
};
