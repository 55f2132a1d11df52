import type { Demo } from "../../generated/handlers.ts";
import { demoClients } from "./demo-support.ts";

type Call = Parameters<Demo>[0];

const KEY = "Nightly sync";
const RENAMED = ["bakery", "ferries", "brewery", "museum", "hotel"] as const;

/** A key goes wrong, and the owner then corrects one of its clients by hand, so that the undo has a conflict to show. */
export async function mess(
  call: Call,
  isServed: (tool: string) => boolean,
  withToken: (token: string) => Call,
): Promise<string> {
  const hasFinance = isServed("finance_record_payment");
  const scopes = ["crm.clients.write", ...(hasFinance ? ["finance.payments.write"] : [])];
  const { member } = await call("whoami", {});
  const key = await call("workspace_key_create", { email: member.email, name: KEY, scopes });
  const sync = withToken(key.token);

  const clientOf = await demoClients(call);
  for (const { id, name } of RENAMED.map(clientOf))
    await sync("crm_update_client", {
      clientId: id,
      name: `${name.toUpperCase()} (OLD)`,
      details: { synced: true },
    });
  await sync("crm_create_client", { name: "Test client, please ignore" });
  if (hasFinance) {
    const { invoices } = await call("finance_list_invoices", {
      clientId: clientOf("brewery").id,
      status: "open",
    });
    for (const { id } of invoices)
      await sync("finance_record_payment", { invoice_id: id, amount_cents: 99_900, reference: "TEST" });
  }

  // Its token was never shown or stored, and from here on it would be refused too.
  await call("workspace_key_revoke", { id: key.id });
  await call("crm_update_client", { clientId: clientOf("ferries").id, name: "Northlight Ferries Ltd" });
  return `The key "${KEY}" has made a mess of the demo's clients. To put it right, open Activity in the console and press Undo beside it.`;
}
