import { isIP } from "node:net";
import { ToolError } from "../../errors/tool-error.ts";
import { LOCAL_NAME } from "../../outbound/url.ts";
import { quoted } from "../../text/phrases.ts";
import type { HttpContext } from "../http/exchange.ts";

/** Nobody can register such a name, and so nobody can rebind it to this server. */
function isBeyondRebinding(hostname: string): boolean {
  return isIP(hostname) !== 0 || !hostname.includes(".") || LOCAL_NAME.test(hostname);
}

/** Keeps out a page of another site, whether it calls across origins or has pointed its own name here. */
export function refuseOtherSites(c: HttpContext, publicUrl: string): void {
  const [addressed, own] = [new URL(c.req.url), new URL(publicUrl)];
  if (addressed.hostname !== own.hostname && !isBeyondRebinding(addressed.hostname)) {
    throw new ToolError(
      "FORBIDDEN",
      `This server does not go by ${quoted(addressed.hostname)}. Use its public address, or ask the operator to set SVC_PUBLIC_URL.`,
    );
  }
  const origin = c.req.header("origin");
  if (origin !== undefined && origin !== own.origin && origin !== addressed.origin)
    throw new ToolError("FORBIDDEN", "Pages of other sites may not call /mcp. Send no Origin header.");
}
