import { createRequire } from "node:module";
import type { Hono } from "hono";
import type { HttpEnv } from "../http/exchange.ts";
import { staticFile } from "../http/static-file.ts";

const own = (name: string) => new URL(`page/${name}`, import.meta.url);
const swagger = (name: string) => createRequire(import.meta.url).resolve(`swagger-ui-dist/${name}`);

/** Every file that is served, by its path. No part of a request ever names a file. */
export const ASSETS: Record<string, [type: string, file: string | URL]> = {
  "/docs": ["text/html", own("index.html")],
  "/docs/reference.css": ["text/css", own("reference.css")],
  "/docs/reference.js": ["text/javascript", own("reference.js")],
  "/docs/tools-plugin.js": ["text/javascript", own("tools-plugin.js")],
  "/docs/swagger-ui.css": ["text/css", swagger("swagger-ui.css")],
  "/docs/swagger-ui-bundle.js": ["text/javascript", swagger("swagger-ui-bundle.js")],
};

/** People paste tokens into this page, so it runs only our files and talks only to this server. */
const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "img-src data:",
  "connect-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join("; ");

/** The API reference. It needs no credential, and draws itself from `/v1/openapi.json` in the browser. */
export function addDocsRoutes(app: Hono<HttpEnv>): void {
  const headers = { "content-security-policy": POLICY, "referrer-policy": "no-referrer" };
  for (const [path, [type, file]] of Object.entries(ASSETS)) app.get(path, staticFile(type, [file], headers));
  app.get("/docs/", (c) => {
    const { exchange } = c.env;
    exchange.route = "/docs/";
    // Relative, like the page's own links, so that a proxy may serve it all under a prefix.
    return exchange.respond(308, "", { location: "../docs", "content-type": "text/plain" });
  });
}
