import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join, sep } from "node:path";
import { locationIn } from "../diagnostics/report.ts";
import type { Base } from "./builtins.ts";

/** Matches a statement that loads a built-in module. One that imports only types loads nothing. */
const IMPORT =
  /^(?:(?:import|export)\s(?!type\s)(?:[^;"'`]*?\bfrom\s*)?|[^/*\n]*\bimport\(\s*)["'](svc\/modules\/(\w+))["']/dgm;

/** A project's code must not load a module that is off, except in a file that is loaded only when it is on. */
export function checkModuleImports(root: string, base: Base): void {
  const folder = join(root, "handlers");
  const paths = existsSync(folder) ? readdirSync(folder, { recursive: true, encoding: "utf8" }) : [];
  for (const path of paths.filter((path) => /\.[cm]?[jt]sx?$/.test(path))) {
    const file = `handlers/${path.replaceAll(sep, "/")}`;
    const extended = /^handlers\/\w+\/extends\/(\w+)\.ts$/.exec(file)?.[1];
    if (file.includes("/node_modules/") || (extended && base.isOff(extended))) continue;
    const text = readFileSync(join(root, file), "utf8");
    for (const found of text.matchAll(IMPORT)) {
      const [start, end] = found.indices?.[1] ?? [found.index];
      base.reportIfOff("module", found[2] as string, locationIn(file, text, start, end));
    }
  }
}
