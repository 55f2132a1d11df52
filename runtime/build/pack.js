// @ts-check
// Makes all of `dist/` for a tarball: the JavaScript, the bundled libraries, and the types of what the package exports.
import { execFileSync } from "node:child_process";
import { realpathSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { refresh } from "./refresh.js";

const root = realpathSync(fileURLToPath(new URL("../..", import.meta.url)));

// npm runs `prepare` for a package that comes from git or a folder, but also after every install in a checkout.
const { npm_lifecycle_event: script, npm_config_local_prefix: installingInto = root } = process.env;
if (script !== "prepare" || realpathSync(installingInto) !== root) {
  await refresh(root);
  const { bundleLibraries } = await import("./bundle.js");
  await bundleLibraries(root);
  writeTypes();
}

function writeTypes() {
  const folder = join(root, "dist/types");
  rmSync(folder, { recursive: true, force: true });
  const tsc = createRequire(import.meta.url).resolve("typescript/bin/tsc");
  execFileSync(process.execPath, [tsc, "-p", join(root, "runtime/build/tsconfig.json")], {
    stdio: [0, 2, 2],
  });
}
