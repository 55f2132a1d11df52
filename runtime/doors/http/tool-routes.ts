import type { Hono } from "hono";
import { routeOf } from "../../contract/definitions.ts";
import { ToolError } from "../../core/errors.ts";
import { invoke } from "../../core/invoke.ts";
import { LARGEST_BODY, parseJsonBody } from "../../core/parse-json.ts";
import type { Services } from "../../core/services.ts";
import { fieldName } from "../../text/phrases.ts";
import type { HttpContext, HttpEnv } from "./exchange.ts";
import { readBody } from "./read-body.ts";

const BEARER = /^Bearer +(\S+)$/i;

/** The routes that take a workspace token: `/v1/tools/{name}`, and those that tools bind themselves to. */
export function addToolRoutes(app: Hono<HttpEnv>, services: Services): void {
  async function callTool(
    c: HttpContext,
    name: string,
    pathInput?: Record<string, string>,
  ): Promise<Response> {
    const exchange = c.get("exchange");
    const { headers } = c.env.incoming;
    const known = services.catalog.tools.get(name);
    exchange.route = known ? routeOf(known).path : "/v1/tools/{unknown}";
    exchange.caller = await services.authenticateKey(BEARER.exec(headers.authorization ?? "")?.[1], "api");
    const { status, body } = await invoke(services, {
      caller: exchange.caller,
      tool: name,
      requestId: exchange.id,
      idempotencyKey: headers["idempotency-key"] as string | undefined,
      isBound: pathInput !== undefined,
      readInput: () => readInput(c, pathInput),
    });
    return exchange.respond(status, body);
  }

  app.post("/v1/tools/:name", (c) => callTool(c, c.req.param("name")));
  for (const { name, http } of services.catalog.tools.values()) {
    if (http)
      app.on(http.method, http.path.replace(/\{(\w+)\}/g, ":$1"), (c) => callTool(c, name, c.req.param()));
  }
}

/** Nothing that a caller sends is ignored: a filter in the wrong place must not yield an unfiltered list. */
async function readInput(c: HttpContext, pathInput: Record<string, string> | undefined) {
  const body = parseJsonBody(await readBody(c.env.incoming, LARGEST_BODY));
  const [inQuery] = c.env.incoming.url?.includes("?") ? Object.keys(c.req.query()) : [];
  if (inQuery !== undefined) {
    throw new ToolError(
      "UNKNOWN_FIELD",
      `Unknown field ${fieldName([inQuery])} in the query string. Input goes in the JSON body.`,
    );
  }
  if (!pathInput) return body;
  const repeated = Object.keys(pathInput).find((name) => Object.hasOwn(body, name));
  if (repeated)
    throw new ToolError("UNKNOWN_FIELD", `Unknown field ${repeated} in the body. The path gives it.`);
  return { ...body, ...pathInput };
}
