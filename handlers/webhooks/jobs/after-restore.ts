import { eq } from "drizzle-orm";
import type { AfterRestore, CredentialKind } from "svc";
import { disable } from "../disable.ts";
import { type Endpoint, endpointRows } from "../rows.ts";
import { newSecret } from "../secrets.ts";
import { endpoints } from "../tables.ts";

export const SECRET_ENDED =
  "Its secret ended when a backup was restored under a new secret key. Rotate the secret with no overlap, give the receiver the new one, and enable the endpoint.";

/** A URL's path may be a secret, so only its origin is shown. */
const described = ({ id, url, events }: Endpoint) => ({
  id,
  description: `${new URL(url).origin} gets ${events.join(", ")}`,
});

export const activeEndpoints: CredentialKind = {
  kind: "webhook",
  list: async ({ db }) =>
    (await db.select().from(endpoints).where(eq(endpoints.status, "active")).orderBy(endpoints.id)).map(
      (endpoint) => ({
        ...described(endpoint),
        revokedBy: { tool: "webhook_disable", input: { id: endpoint.id } },
      }),
    ),
};

/** An endpoint always has a secret, so each gets one that nobody has seen until its owner rotates it. */
export const endSealedSecrets: AfterRestore = async (transaction, { newKey }) => {
  if (!newKey) return;
  for (const endpoint of await transaction.db.select().from(endpoints).orderBy(endpoints.id)) {
    const { id, disabled_reason } = endpoint;
    await endpointRows.update(transaction, id, {
      secret: newSecret(newKey, id).encrypted,
      retiring_secrets: [],
    });
    const earlier = disabled_reason === null ? "" : ` It was disabled already: ${disabled_reason}`;
    await disable(transaction, id, SECRET_ENDED + earlier);
    newKey.reportEnded(activeEndpoints.kind, described(endpoint));
  }
};
