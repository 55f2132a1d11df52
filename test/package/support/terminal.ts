import { execFileSync } from "node:child_process";
import { delimiter, dirname, join } from "node:path";
import { scratchFolder } from "../../support/folders.ts";
import { start } from "../../support/processes.ts";

/** `TEST_NODES` lists folders that each hold a `node` and its `npm`. Without it, this process's own is used. */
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

/** A user's shell in a new, empty folder. `env` may be added to at any time. */
export function terminalWith(node, settings) {
  const cwd = scratchFolder();
  const env = {
    ...unset,
    PATH: [node.folder, ...path].join(delimiter),
    XDG_CONFIG_HOME: scratchFolder(),
    npm_config_prefer_offline: "true",
    npm_config_audit: "false",
    npm_config_loglevel: "error",
    // If the install has failed, `npx svc` must not fetch some other package of that name.
    npm_config_yes: "false",
    ...settings,
  };
  const begin = (script) => start("bash", ["-ec", script], { cwd, env, asGroup: true });

  /** What the script prints. It throws unless all its commands succeed. */
  async function run(script) {
    const { code, stdout, stderr } = await begin(script).ended;
    if (code !== 0) throw new Error(`${script}\nexited with ${code}:\n${stderr}${stdout}`);
    return stdout;
  }
  return { cwd, env, begin, run };
}
