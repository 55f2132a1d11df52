import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { promisify } from "node:util";
import { gzip } from "node:zlib";

export interface Asset {
  type: string;
  locate: () => string | URL;
}

interface Loaded {
  plain: Buffer;
  gzipped: Buffer;
  etag: string;
}

const own = (type: string, name: string): Asset => ({
  type,
  locate: () => new URL(`page/${name}`, import.meta.url),
});
const swagger = (type: string, name: string): Asset => ({
  type,
  locate: () => createRequire(import.meta.url).resolve(`swagger-ui-dist/${name}`),
});

/** Every file that is served, by its path. No part of a request ever names a file. */
export const ASSETS: Record<string, Asset> = {
  "/docs": own("text/html", "index.html"),
  "/docs/reference.css": own("text/css", "reference.css"),
  "/docs/reference.js": own("text/javascript", "reference.js"),
  "/docs/tools-plugin.js": own("text/javascript", "tools-plugin.js"),
  "/docs/swagger-ui.css": swagger("text/css", "swagger-ui.css"),
  "/docs/swagger-ui-bundle.js": swagger("text/javascript", "swagger-ui-bundle.js"),
};

const loaded = new Map<Asset, Promise<Loaded>>();

/** Reads a file when it is first asked for, so that a server whose reference nobody opens pays nothing. */
export function loadAsset(asset: Asset): Promise<Loaded> {
  const loading = loaded.get(asset) ?? read(asset);
  loaded.set(asset, loading);
  loading.catch(() => loaded.delete(asset));
  return loading;
}

async function read({ locate }: Asset): Promise<Loaded> {
  const plain = await readFile(locate());
  const etag = `W/"${createHash("sha256").update(plain).digest("base64url")}"`;
  return { plain, gzipped: await promisify(gzip)(plain), etag };
}
