import { isIP } from "node:net";
import { ToolError } from "../errors/tool-error.ts";
import { isPublicAddress } from "./addresses.ts";

/** A context's `settings` is one. */
export interface OutboundPolicy {
  allowPrivateUrls: boolean;
}

export const HOW_TO_ALLOW = "Use a public address, or ask the operator to set SVC_ALLOW_PRIVATE_URLS=1.";

export const LOCAL_NAME = /(?:^|\.)(?:localhost|local|internal|home\.arpa)\.*$/;

/** The URL parser has already turned forms such as `0x7f.1` into plain addresses. */
export function hasPrivateLiteral({ hostname }: URL): boolean {
  const host = hostname.replace(/^\[|\]$/g, "");
  return isIP(host) !== 0 && !isPublicAddress(host);
}

/** Why a URL should not be stored, as the rest of a sentence that starts with its field. It looks up no name. */
export function problemWithUrl(text: string, { allowPrivateUrls }: OutboundPolicy): string | undefined {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url?.protocol !== "https:" && url?.protocol !== "http:")
    return "must be a whole URL that starts with https:// or http://.";
  if (url.username || url.password) return "must not hold a user name or password, since others can read it.";
  if (!allowPrivateUrls && (hasPrivateLiteral(url) || LOCAL_NAME.test(url.hostname)))
    return `names ${url.hostname}, which is private or reserved. ${HOW_TO_ALLOW}`;
  return undefined;
}

/** An input's `url` as it will be requested, or `INVALID_FIELD`. */
export function checkedUrl(url: string, policy: OutboundPolicy): string {
  const problem = problemWithUrl(url, policy);
  if (problem) throw new ToolError("INVALID_FIELD", `url ${problem}`);
  return new URL(url).href;
}
