import { and, eq, isNull } from "drizzle-orm";
import type { Configuration } from "openid-client";
import { ToolError } from "../core/errors.ts";
import type { OidcSettings } from "../settings/index.ts";
import type { Database } from "../storage/database.ts";
import { addressOf, findAccount, isActiveSomewhere, proveAddress } from "./accounts.ts";
import { dbOf, withPerson } from "./store.ts";
import { assertNotSuspended, suspendedAt } from "./suspension.ts";
import { accounts } from "./tables.ts";

export const PROVIDER_TIMEOUT_SECONDS = 5;

const discovered = new WeakMap<OidcSettings, Promise<Configuration>>();

export function providerUnavailable(cause: unknown): ToolError {
  return new ToolError("UNAVAILABLE", "The identity provider cannot be reached. Try again shortly.", {
    cause,
  });
}

/** The configured issuer's metadata, fetched once. A failure is not remembered. */
export function discoverProvider(oidc: OidcSettings): Promise<Configuration> {
  const configuration =
    discovered.get(oidc) ??
    discover(oidc).catch((cause) => {
      discovered.delete(oidc);
      throw providerUnavailable(cause);
    });
  discovered.set(oidc, configuration);
  return configuration;
}

async function discover({ issuer, clientId, clientSecret }: OidcSettings): Promise<Configuration> {
  const client = await import("openid-client");
  const authentication = clientSecret === undefined ? client.None() : client.ClientSecretBasic(clientSecret);
  // The settings allow plain http on loopback only.
  const allowances = issuer.startsWith("http:") ? [client.allowInsecureRequests] : [];
  return client.discovery(new URL(issuer), clientId, undefined, authentication, {
    execute: [...allowances, client.enableNonRepudiationChecks],
    timeout: PROVIDER_TIMEOUT_SECONDS,
  });
}

export function verifiedAddress(claims: Record<string, unknown>): string | undefined {
  return claims.email_verified === true ? addressOf(claims.email) : undefined;
}

/**
 * Whether the provider's subject may act as this address. The first one to come with it is kept, so that an
 * address which the provider later gives to someone else does not bring the account along.
 */
export async function bindSubject(
  database: Database,
  email: string,
  issuer: string,
  subject: string,
): Promise<boolean> {
  const [known] = await dbOf(database)
    .select()
    .from(accounts)
    .where(and(eq(accounts.email, email), isNull(suspendedAt)));
  if (known?.oidc_issuer === issuer) return known.oidc_subject === subject;
  return withPerson(database, email, async (store) => {
    await assertNotSuspended(store);
    const account = await findAccount(store, email);
    if (account?.oidc_issuer === issuer) return account.oidc_subject === subject;
    if (!(await isActiveSomewhere(store, email))) return false;
    await proveAddress(store, email);
    await dbOf(store)
      .update(accounts)
      .set({ oidc_issuer: issuer, oidc_subject: subject })
      .where(eq(accounts.email, email));
    return true;
  });
}
