import type { Configuration } from "openid-client";
import { ToolError } from "../errors/tool-error.ts";
import type { OidcSettings } from "../settings/index.ts";
import { addressOf } from "./accounts.ts";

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
