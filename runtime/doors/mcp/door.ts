import { createMcpHandler } from "@modelcontextprotocol/server";
import { LARGEST_BODY } from "../../contract/envelope.ts";
import { admit } from "../../core/admit.ts";
import { parseJsonBodyInSteps } from "../../core/parse-json.ts";
import type { Services } from "../../core/services.ts";
import { retireTokensBefore } from "../../identity/oauth-tokens.ts";
import { looksLikeAccessToken } from "../../identity/tokens.ts";
import type { HttpContext } from "../http/exchange.ts";
import { bearerToken } from "../http/read-request.ts";
import { challengeOf } from "../oauth/resource.ts";
import { chooseView } from "./choose-view.ts";
import { withoutArguments } from "./message.ts";
import { refuseOtherSites } from "./other-sites.ts";
import { serverFor } from "./server.ts";

const PASSED_HEADERS = ["content-type", "allow"];

/** Answers one request to `/mcp`, in either protocol version. No session is kept, so any node can take the next. */
export async function answerMcp(c: HttpContext, services: Services): Promise<Response> {
  const { exchange } = c.env;
  exchange.route = "/mcp";
  refuseOtherSites(c, services.publicUrl);
  exchange.challenge = challengeOf(c, services.publicUrl);
  const token = bearerToken(c) ?? "";
  const caller = await services.authenticateKey(token, "mcp");
  exchange.caller = caller;
  await admit(caller, services.limitRate);
  if (looksLikeAccessToken(token)) await retireTokensBefore(services.database, token);

  const view = chooseView(services.catalog, new URL(c.req.url).searchParams);
  const { method, url, headers } = c.req.raw;
  const message =
    method === "POST" ? await parseJsonBodyInSteps(await c.env.body.read(LARGEST_BODY)) : undefined;
  const parsedBody = message && withoutArguments(message);
  // `admit` has counted this request against the rate limit, so `invoke` must not count it again.
  const counted = { ...services, limitRate: async () => {} };
  const handler = createMcpHandler(() => serverFor({ services: counted, exchange, caller, message, view }));
  const response = await handler.fetch(new Request(url, { method, headers }), { parsedBody });

  // No answer here is a lasting stream. Waiting for its end lets the log say how the call went.
  const passed = [...response.headers].filter(([name]) => PASSED_HEADERS.includes(name));
  return exchange.respond(response.status, await response.text(), Object.fromEntries(passed));
}
