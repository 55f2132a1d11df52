import type { Hono } from "hono";
import type { Catalog } from "../../contract/catalog.ts";
import type { HttpEnv } from "./exchange.ts";

/** The three routes that need no credential. None touches the database. */
export function addPublicRoutes(app: Hono<HttpEnv>, catalog: Catalog): void {
  const documents: Record<string, (basePath: string) => object> = {
    "/v1/health": () => ({ status: "ok" }),
    "/v1/scopes": () => ({ scopes: catalog.scopes }),
    "/v1/openapi.json": (basePath) => ({ ...catalog.openApi(), servers: [{ url: basePath || "/" }] }),
  };
  for (const [path, build] of Object.entries(documents)) {
    let body: string | undefined;
    app.get(path, (c) => {
      const { exchange } = c.env;
      exchange.route = path;
      body ??= JSON.stringify(build(c.env.basePath));
      return exchange.respond(200, body);
    });
  }
}
