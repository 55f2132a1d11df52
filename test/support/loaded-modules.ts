import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { PACKAGE_ROOT, scratchFolder, writeFiles } from "./folders.ts";

/** The debugger is told of every script that is compiled, whether by `import`, by `require` or by Node itself. */
const WATCHER = `
const session = new (require("node:inspector").Session)();
const urls = [];
session.connect();
session.on("Debugger.scriptParsed", ({ params }) => urls.push(params.url));
session.post("Debugger.enable");
urls.length = 0;
process.on("exit", () => require("node:fs").writeFileSync(__dirname + "/loaded.json", JSON.stringify(urls)));`;

const PACKAGE_URL = pathToFileURL(join(PACKAGE_ROOT, "/")).href;

/** Give `env` to a process. Once it has ended, `read` sorts what it loaded into our files, packages and Node's own modules. */
export function watchModules() {
  const folder = writeFiles(scratchFolder(), { "watch.cjs": WATCHER });
  return {
    env: { NODE_OPTIONS: `--require ${JSON.stringify(join(folder, "watch.cjs"))}` },
    read() {
      const urls = JSON.parse(readFileSync(join(folder, "loaded.json"), "utf8"));
      const names = urls.map((url) => url.replace(PACKAGE_URL, ""));
      const matches = (pattern) =>
        [...new Set(names.flatMap((name) => pattern.exec(name)?.[1] ?? []))].sort();
      return {
        files: matches(/^dist\/(.+)\.js$/),
        packages: matches(/^(?:.*\/)?node_modules\/((?:@[^/]+\/)?[^/]+)/),
        builtIn: matches(/^node:(.+)/),
      };
    },
  };
}
