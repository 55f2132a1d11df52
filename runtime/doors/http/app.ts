import { Hono } from "hono";
import type { Services } from "../../core/services.ts";
import { ToolError } from "../../errors/tool-error.ts";
import { quoted } from "../../text/phrases.ts";
import { addDocsRoutes } from "../docs/routes.ts";
import { addFileRoutes } from "../files/routes.ts";
import { addOAuthRoutes } from "../oauth/routes.ts";
import { Exchange, type HttpContext, type HttpEnv } from "./exchange.ts";
import { addFirstPartyRoute } from "./first-party-route.ts";
import { addPublicRoutes } from "./public-routes.ts";
import { addToolRoutes } from "./tool-routes.ts";

/** A worker has `healthOnly`: it answers the credential-free routes, so that it can be probed, and no others. */
export function createHttpApp(services: Services, healthOnly = false): Hono<HttpEnv> {
  const app = new Hono<HttpEnv>();
  app.use(async (c, next) => {
    const exchange = new Exchange(services);
    c.set("exchange", exchange);
    // Hono would answer HEAD from a GET route, but the contract has no HEAD.
    if (c.env.incoming.method === "HEAD") c.res = notFound(c);
    else await next();
    exchange.log(c.env.incoming.method, c.res.status);
  });
  app.notFound(notFound);
  app.onError((error, c) => c.get("exchange").fail(error));
  addPublicRoutes(app, services.catalog);
  if (healthOnly) return app;

  addToolRoutes(app, services);
  addFirstPartyRoute(app, services);
  addFileRoutes(app, services);
  addDocsRoutes(app);
  addOAuthRoutes(app, services);
  let mcpDoor: Promise<typeof import("../mcp/door.ts")> | undefined;
  app.all("/mcp", async (c) => {
    mcpDoor ??= import("../mcp/door.ts");
    return (await mcpDoor).answerMcp(c, services);
  });
  let consoleApp: Promise<Hono<HttpEnv>> | undefined;
  app.all("/app/*", async (c) => {
    consoleApp ??= import("../console/routes.ts").then(({ createConsole }) => createConsole(services));
    return (await consoleApp).fetch(c.req.raw, { ...c.env, exchange: c.get("exchange") });
  });
  return app;
}

function notFound(c: HttpContext): Response {
  const advice = c.req.path.startsWith("/v1/tools/")
    ? "Call a tool as POST /v1/tools/{name}."
    : "GET /v1/openapi.json lists the routes.";
  const message = `There is no route ${c.env.incoming.method} ${quoted(c.req.path)}. ${advice}`;
  return c.get("exchange").fail(new ToolError("NOT_FOUND", message));
}
