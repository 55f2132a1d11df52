import type { ReadContext } from "svc";
import { clientRows } from "./rows.ts";

/** Checks a `clientId` that is about to be stored. A member without this module must not learn which ids exist. */
export async function checkClientLink(ctx: ReadContext, clientId: string | null | undefined): Promise<void> {
  if (clientId === undefined || clientId === null) return;
  if (!ctx.mayUse("crm")) {
    throw ctx.error(
      "FORBIDDEN",
      "Setting clientId takes access to the crm module. Leave it out, or ask an owner for access.",
    );
  }
  await clientRows.get(ctx, clientId);
}
