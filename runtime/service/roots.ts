import { existsSync, realpathSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { Failure } from "../errors/failure.ts";
import { PACKAGE_ROOT } from "../source-files.ts";

export { PACKAGE_ROOT };

/** The folder that has the built-in project's `generated/`: `dist`, unless a test runner loads the source. */
export const BASE_ROOT = join(import.meta.dirname, "../..");

export interface Roots {
  root: string;
  /** Set for a user's project, which stands on the built-in one. */
  baseRoot?: string;
}

/** The project that a folder is in, if it is in one. */
export function findProject(folder = "."): Roots | undefined {
  for (let root = realpathSync(folder); ; root = dirname(root)) {
    if (["api.yaml", "api.yml"].some((name) => existsSync(join(root, "catalog", name)))) {
      return root === PACKAGE_ROOT ? { root } : { root, baseRoot: BASE_ROOT };
    }
    if (dirname(root) === root) return undefined;
  }
}

export function requireProject(): Roots {
  const roots = findProject();
  if (roots) return roots;
  throw new Failure(
    "There is no catalog/api.yaml here or in a folder above. Run `svc init .` to start a project.",
    2,
  );
}

/** A root that was named must be a project, or a wrong path would serve the built-in modules alone without a word. */
export function projectRoot(given?: string | URL): string {
  if (given === undefined) return findProject()?.root ?? resolve(".");
  const folder = String(given).startsWith("file:") ? fileURLToPath(given) : resolve(String(given));
  const project = existsSync(folder) ? findProject(folder) : undefined;
  if (project) return project.root;
  throw new Failure(`There is no catalog/api.yaml in ${folder} or in a folder above. Check the root option.`);
}

/** The copy of this package that a project's files import, if there is one. */
export function installedPackageFor(root: string): string | undefined {
  try {
    return dirname(createRequire(join(root, "package.json")).resolve("svc/package.json"));
  } catch {
    return undefined;
  }
}
