import { realpathSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

/** This package, which is also the built-in project. */
export const PACKAGE_ROOT = dirname(realpathSync(createRequire(import.meta.url).resolve("svc/package.json")));

const PACKAGE_URL = pathToFileURL(join(PACKAGE_ROOT, "/")).href;
const OWN_FILE = /^(?:dist\/)?((?:codegen|generated|handlers|runtime)\/.+)\.[jt]s$/;
/** False under a test runner, which loads the source by itself. */
const IS_BUILT = import.meta.url.endsWith(".js");

/** The JavaScript that a file of this package is built into. A project's file has none. */
function builtFileOf({ href }: URL): URL | undefined {
  const name = href.startsWith(PACKAGE_URL) ? OWN_FILE.exec(href.slice(PACKAGE_URL.length))?.[1] : undefined;
  return name === undefined ? undefined : new URL(`dist/${name}.js`, PACKAGE_URL);
}

/** Imports a file by its source's name. Only a project's own TypeScript costs a loader. */
export async function importSource<Exports>(file: URL): Promise<Exports> {
  if (!IS_BUILT) return import(file.href);
  const built = builtFileOf(file);
  if (built) return import(built.href);
  await import("./loader/register.ts");
  return import(file.href);
}

/** Lets the files that are imported from now on import these sources, by their paths, before they are written. */
export async function useDrafts(sources: Record<string, string>): Promise<void> {
  if (!IS_BUILT || Object.keys(sources).length === 0) return;
  const placed = Object.entries(sources).map(([path, source]) => {
    const built = builtFileOf(pathToFileURL(path));
    return [built ? fileURLToPath(built).replace(/js$/, "ts") : path, source];
  });
  (await import("./loader/register.ts")).registerDrafts(Object.fromEntries(placed));
}
