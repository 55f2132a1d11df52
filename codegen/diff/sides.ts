import { existsSync, readFileSync, statSync } from "node:fs";
import { errorCode, Failure } from "../../runtime/errors/failure.ts";
import type { ProjectRoots } from "../generate.ts";
import type { DiffInput } from "./diff.ts";
import { type Document, parseDocument } from "./read/document.ts";

export interface SideNames {
  /** A file or a git ref. By default, the merge base with the default branch. */
  base?: string;
  /** A file. By default, the project's own contract. */
  head?: string;
}

/** Two files need neither a project nor git, so `findProject` is asked only for what else is named. */
export async function readSides(names: SideNames, findProject: () => ProjectRoots): Promise<DiffInput> {
  const base = names.base !== undefined && isFileName(names.base) ? readFile(names.base) : names.base;
  const head = names.head === undefined ? undefined : readFile(names.head);
  if (typeof base === "object" && head) return { base, head };
  const roots = findProject();
  return (await import("./project.ts")).sidesInProject(roots, { base, head });
}

/** A folder is not one: branches are often called `docs` or `test`. */
function isFileName(name: string): boolean {
  return /\.json$/i.test(name) || (existsSync(name) && !statSync(name).isDirectory());
}

function readFile(path: string): Document {
  try {
    return parseDocument(readFileSync(path), path);
  } catch (error) {
    const code = errorCode(error);
    if (code === undefined) throw error;
    const problem =
      code === "ENOENT" ? "does not exist" : code === "EISDIR" ? "is a folder" : `cannot be read (${code})`;
    throw new Failure(`${path} ${problem}. Give the path of an openapi.json.`, 2);
  }
}
