import type { Hono } from "hono";
import type { HttpContext, HttpEnv } from "../http/exchange.ts";
import { ASSETS, type Asset, loadAsset } from "./assets.ts";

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
  for (const [path, asset] of Object.entries(ASSETS)) app.get(path, (c) => serve(c, path, asset));
  app.get("/docs/", (c) => {
    const { exchange } = c.env;
    exchange.route = "/docs/";
    // Relative, like the page's own links, so that a proxy may serve it all under a prefix.
    return exchange.respond(308, "", { location: "../docs", "content-type": "text/plain" });
  });
}

async function serve(c: HttpContext, path: string, asset: Asset): Promise<Response> {
  const { exchange } = c.env;
  exchange.route = path;
  const { plain, gzipped, etag } = await loadAsset(asset);
  const headers = {
    ...exchange.headers(),
    "content-type": `${asset.type}; charset=utf-8`,
    "content-security-policy": POLICY,
    "referrer-policy": "no-referrer",
    "cache-control": "no-cache",
    vary: "accept-encoding",
    etag,
  };
  if (c.req.header("if-none-match")?.includes(etag)) return new Response(null, { status: 304, headers });
  return /\bgzip\b(?!\s*;\s*q=0(?:\.0*)?\s*(?:,|$))/.test(c.req.header("accept-encoding") ?? "")
    ? new Response(gzipped, { headers: { ...headers, "content-encoding": "gzip" } })
    : new Response(plain, { headers });
}
