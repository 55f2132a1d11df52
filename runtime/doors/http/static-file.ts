import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { promisify } from "node:util";
import { gzip } from "node:zlib";
import { parseAccept } from "hono/utils/accept";
import type { HttpContext } from "./exchange.ts";

/**
 * A route that serves these files as one. They are read and compressed once, on the first request: Hono's `compress`
 * would let anyone make the server compress a megabyte for each.
 */
export function staticFile(type: string, files: (string | URL)[], extraHeaders?: Record<string, string>) {
  async function load() {
    const plain = Buffer.concat(await Promise.all(files.map((file) => readFile(file))));
    const etag = `W/"${createHash("sha256").update(plain).digest("base64url")}"`;
    return { plain, gzipped: await promisify(gzip)(plain), etag };
  }
  let loading: ReturnType<typeof load> | undefined;

  return async (c: HttpContext): Promise<Response> => {
    c.env.exchange.route = c.req.path;
    loading ??= load();
    const { plain, gzipped, etag } = await loading.catch((error) => {
      loading = undefined;
      throw error;
    });
    const headers = {
      ...c.env.exchange.headers(),
      "content-type": `${type}; charset=utf-8`,
      "cache-control": "no-cache",
      vary: "accept-encoding",
      etag,
      ...extraHeaders,
    };
    if (c.req.header("if-none-match")?.includes(etag)) return new Response(null, { status: 304, headers });
    return parseAccept(c.req.header("accept-encoding") ?? "").some(({ type, q }) => type === "gzip" && q > 0)
      ? new Response(gzipped, { headers: { ...headers, "content-encoding": "gzip" } })
      : new Response(plain, { headers });
  };
}
