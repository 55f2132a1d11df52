import { randomBytes } from "node:crypto";
import type { ReadContext } from "svc";
import type { Endpoint } from "./rows.ts";

type Context = Pick<ReadContext, "secrets">;

const PURPOSE = "webhook secret";
export const SECRET_PREFIX = "whsec_";

export function newSecret(ctx: Context, endpointId: string): { secret: string; encrypted: string } {
  const secret = SECRET_PREFIX + randomBytes(32).toString("base64");
  return { secret, encrypted: ctx.secrets.encrypt(PURPOSE, secret, endpointId) };
}

export function stillSigning(endpoint: Endpoint): Endpoint["retiring_secrets"] {
  return endpoint.retiring_secrets.filter(({ until }) => Date.parse(until) > Date.now());
}

/** Oldest first. */
export function signingSecrets(ctx: Context, endpoint: Endpoint): [string, ...string[]] {
  const secrets = [...stillSigning(endpoint), endpoint].map(({ secret }) =>
    ctx.secrets.decrypt(PURPOSE, secret, endpoint.id),
  );
  return secrets as [string, ...string[]];
}
