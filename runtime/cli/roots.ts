import { existsSync, realpathSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { Failure } from "../failure.ts";

/** This package, which is also the built-in project. */
export const PACKAGE_ROOT = realpathSync(fileURLToPath(new URL("../..", import.meta.url)));

export interface Roots {
  root: string;
  /** Set for a user's project, which stands on the built-in one. */
  baseRoot?: string;
}

/** The project that the working folder is in, if it is in one. */
export function findProject(): Roots | undefined {
  for (let root = realpathSync("."); ; root = dirname(root)) {
    if (["api.yaml", "api.yml"].some((name) => existsSync(join(root, "catalog", name)))) {
      return root === PACKAGE_ROOT ? { root } : { root, baseRoot: PACKAGE_ROOT };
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

/** The copy of this package that a project's files import, if there is one. */
export function installedPackageFor(root: string): string | undefined {
  try {
    return dirname(createRequire(join(root, "package.json")).resolve("svc/package.json"));
  } catch {
    return undefined;
  }
}
