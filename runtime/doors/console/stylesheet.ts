import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";

let loaded: { text: string; version: string } | undefined;

function load() {
  if (loaded) return loaded;
  const text = readFileSync(new URL("console.css", import.meta.url), "utf8");
  loaded = { text, version: createHash("sha256").update(text).digest("hex").slice(0, 12) };
  return loaded;
}

const PATH = "/app/console.css";

/** Its URL changes with its content, so browsers may keep it for good. */
export const STYLESHEET = { path: PATH, url: () => `${PATH}?v=${load().version}`, text: () => load().text };
