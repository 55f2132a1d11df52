// Runs before `npm start` and `npm test`, so that both work in a fresh clone. It can import only Node itself.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";

const root = new URL("../..", import.meta.url);

function readManifest(path) {
  try {
    return JSON.parse(readFileSync(new URL(path, root), "utf8"));
  } catch {
    return undefined;
  }
}

// A checkout builds itself and runs the libraries that a tarball bundles, so even a server needs the development ones.
const { dependencies, optionalDependencies, devDependencies } = readManifest("package.json");
const wanted = Object.entries({ ...dependencies, ...optionalDependencies, ...devDependencies });
const isInstalled = ([name, version]) =>
  readManifest(`node_modules/${name}/package.json`)?.version === version;

if (!wanted.every(isInstalled)) {
  console.error("Installing dependencies…");
  const options = ["--no-audit", "--no-fund", "--loglevel=error", "--include=dev", "--include=optional"];
  const { status } = spawnSync("npm", ["ci", ...options], { cwd: root, stdio: ["ignore", 2, 2] });
  process.exitCode = status ?? 1;
}
