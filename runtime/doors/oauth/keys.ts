import { dataOf } from "../../core/call.ts";
import { invoke } from "../../core/invoke.ts";
import type { Services } from "../../core/services.ts";
import { ToolError } from "../../errors/tool-error.ts";
import { holderOfKey, memberCaller } from "../../identity/authenticate.ts";
import type { Caller, Workspace } from "../../identity/caller.ts";
import { type DeviceGrant, POLL_SECONDS, pollGrant } from "../../identity/device-grants.ts";
import { PLANS } from "../../identity/plans.ts";
import { isSessionLive } from "../../identity/sessions.ts";
import type { HttpContext } from "../http/exchange.ts";
import type { Parameters } from "./parameters.ts";
import { DEVICE_GRANT, OAuthError } from "./protocol.ts";

export const KEY_DAYS = 90;
const KEY_SECONDS = KEY_DAYS * 24 * 60 * 60;

const WITHOUT_TOKEN = {
  pending: ["authorization_pending", "Nobody has confirmed the code yet."],
  too_soon: ["slow_down", `Wait ${POLL_SECONDS} seconds longer between polls.`],
  expired: ["expired_token", "The code has expired. Start again."],
  unknown: ["invalid_grant", "This device code is unknown, or has been used. Start again."],
} as const;

export function planRefusal({ plan }: Workspace): string | undefined {
  if (PLANS[plan].hasApiKeys) return undefined;
  return `The ${plan} plan has no API keys, command-line sign-in or MCP. Every other plan has them.`;
}

/** The key is minted only when it is collected, so its token is never stored, and an abandoned sign-in leaves no key. */
export async function issueToken(services: Services, parameters: Parameters, c: HttpContext) {
  if (parameters.required("grant_type") !== DEVICE_GRANT)
    throw new OAuthError("unsupported_grant_type", `The only grant_type is ${DEVICE_GRANT}.`);
  const poll = await pollGrant(services.database, parameters.clientId(), parameters.required("device_code"));
  if (!("grant" in poll)) {
    const [code, description] = WITHOUT_TOKEN[poll.outcome];
    throw new OAuthError(code, description);
  }
  const { client_id, email, scopes, write_mode, hourly_cap, refusal } = poll.grant;
  if (refusal !== null) throw new OAuthError("access_denied", refusal);

  const expires_at = new Date(Date.now() + KEY_SECONDS * 1000).toISOString();
  const input = { email, scopes, write_mode, hourly_cap, expires_at, name: `Device sign-in (${client_id})` };
  const approver = await approverOf(services, poll.grant);
  const { token } = await callAs(services, c, approver, "workspace_key_create", input).catch((error) => {
    const isRefusal =
      error instanceof ToolError && (services.catalog.errors[error.code]?.status ?? 500) < 500;
    throw isRefusal ? new OAuthError("access_denied", error.message) : error;
  });
  return { access_token: token, token_type: "Bearer", expires_in: KEY_SECONDS, scope: scopes?.join(" ") };
}

/** The approver as they are now. An approval lapses when the session that gave it ends. */
async function approverOf(
  { database }: Services,
  { org, email, session_hash }: DeviceGrant,
): Promise<Caller> {
  const isSignedIn = session_hash !== null && (await isSessionLive(database, session_hash));
  const caller = isSignedIn && org && email && (await memberCaller(database, "console", org, email));
  if (!caller)
    throw new OAuthError("access_denied", "Whoever approved this has since signed out or lost their access.");
  const refusal = planRefusal(caller.workspace);
  if (refusal) throw new OAuthError("access_denied", refusal);
  return caller;
}

/** Holding a token is enough to end it. The answer is the same for one that is unknown or has ended already. */
export async function revokeToken(services: Services, parameters: Parameters, c: HttpContext) {
  const held = await holderOfKey(services.database, parameters.required("token"));
  if (held) await callAs(services, c, held.caller, "workspace_key_revoke", { id: held.keyId });
  return {};
}

async function callAs(services: Services, c: HttpContext, caller: Caller, tool: string, input: object) {
  const { exchange } = c.env;
  exchange.caller = caller;
  return dataOf(await invoke(services, { caller, tool, requestId: exchange.id, readInput: () => input }));
}
