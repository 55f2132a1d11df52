import { execFileSync } from "node:child_process";
import { delimiter, dirname, join } from "node:path";

/** `TEST_NODES` lists folders that each hold a `node` and its `npm`, oldest first. Without it, this process's own is used. */
export const NODES = (process.env.TEST_NODES ?? dirname(process.execPath)).split(delimiter).map((folder) => ({
  folder,
  version: execFileSync(join(folder, "node"), ["--version"], { encoding: "utf8" }).trim(),
}));

/** `npm run` and vitest leave settings and a PATH that lead back to the checkout, where a user would have none. */
const INHERITED = /^(?:npm_(?!config_(?:registry|cache|cafile|userconfig)$)|NODE_(?:ENV|PATH)$)/;
const unset = Object.fromEntries(
  Object.keys(process.env).flatMap((name) => (INHERITED.test(name) ? [[name, undefined]] : [])),
);
const path = process.env.PATH.split(delimiter).filter((folder) => !folder.includes("node_modules"));

/** What to change in this process's environment to get that of a user of `node`. */
export const userEnvironment = (node) => ({
  ...unset,
  PATH: [node.folder, ...path].join(delimiter),
  npm_config_prefer_offline: "true",
  npm_config_audit: "false",
  npm_config_loglevel: "error",
  // If the install has failed, `npx svc` must not fetch some other package of that name.
  npm_config_yes: "false",
});
