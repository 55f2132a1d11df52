import type { Hono } from "hono";
import { routeOf } from "../../contract/definitions.ts";
import { invoke } from "../../core/invoke.ts";
import type { Services } from "../../core/services.ts";
import type { HttpContext, HttpEnv } from "./exchange.ts";
import { bearerToken, readInput } from "./read-request.ts";

/** The routes that take a workspace token: `/v1/tools/{name}`, and those that tools bind themselves to. */
export function addToolRoutes(app: Hono<HttpEnv>, services: Services): void {
  async function callTool(
    c: HttpContext,
    name: string,
    pathInput?: Record<string, string>,
  ): Promise<Response> {
    const { exchange } = c.env;
    const known = services.catalog.tools.get(name);
    exchange.route = known ? routeOf(known).path : "/v1/tools/{unknown}";
    exchange.caller = await services.authenticateKey(bearerToken(c), "api");
    const { status, body } = await invoke(services, {
      caller: exchange.caller,
      tool: name,
      requestId: exchange.id,
      idempotencyKey: c.req.header("idempotency-key"),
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
