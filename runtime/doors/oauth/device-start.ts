import { isIP } from "node:net";
import ipaddr from "ipaddr.js";
import type { Catalog } from "../../contract/catalog.ts";
import type { Services } from "../../core/services.ts";
import { GRANT_SECONDS, POLL_SECONDS, startGrant } from "../../identity/device-grants.ts";
import { isPublicAddress } from "../../outbound/addresses.ts";
import { nearest } from "../../text/nearest.ts";
import { quoted } from "../../text/phrases.ts";
import type { HttpContext } from "../http/exchange.ts";
import type { Parameters } from "./parameters.ts";
import { CONSENT_PATH, OAuthError } from "./protocol.ts";

export async function startDevice(services: Services, parameters: Parameters, c: HttpContext) {
  const request = {
    client_id: parameters.clientId(),
    scopes: scopesIn(services.catalog, parameters.optional("scope")),
  };
  const source = sourceOf(c.env.clientAddress, c.req.header("x-forwarded-for"));
  const { deviceCode, userCode } = await startGrant(services, source, request);
  const page = services.publicUrl + CONSENT_PATH;
  return {
    device_code: deviceCode,
    user_code: userCode,
    verification_uri: page,
    verification_uri_complete: `${page}?user_code=${userCode}`,
    expires_in: GRANT_SECONDS,
    interval: POLL_SECONDS,
  };
}

/** Gives null if the device names no scope, and the person then chooses. */
function scopesIn(catalog: Catalog, list = ""): string[] | null {
  const known = catalog.scopes.map(({ scope }) => scope);
  const wanted = [...new Set(list.split(" ").filter(Boolean))];
  const unknown = wanted.find((scope) => !known.includes(scope));
  if (unknown === undefined) return wanted.length > 0 ? wanted : null;
  const meant = nearest(unknown, known);
  const advice = meant ? `Did you mean ${meant}?` : "GET /v1/scopes lists them.";
  throw new OAuthError("invalid_scope", `${quoted(unknown)} is no scope. ${advice}`);
}

const isAddress = (text: string) => isIP(text) !== 0 && ipaddr.isValid(text);

/** The address that a start counts against. A private peer is taken for the operator's proxy, and only the hop that it added counts. */
export function sourceOf(peer: string | undefined, forwardedFor = ""): string {
  // Without a peer, nothing shows that a proxy wrote the header, so all such callers share one allowance.
  if (!peer || !isAddress(peer)) return "unknown";
  const lastHop = forwardedFor.split(",").at(-1)?.trim() ?? "";
  const isForwarded = !isPublicAddress(peer) && isAddress(lastHop);
  const address = ipaddr.process(isForwarded ? lastHop : peer);
  // One subscriber has a whole /64.
  return address instanceof ipaddr.IPv6 ? address.parts.slice(0, 4).join(":") : String(address);
}
