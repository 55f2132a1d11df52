import { withRequired } from "../../runtime/contract/builtins.ts";
import type { Contract, ModuleDefinition } from "../../runtime/contract/definitions.ts";
import { didYouMean, type Report, wholeFile } from "../diagnostics/report.ts";
import type { CatalogSource } from "../load/catalog.ts";
import type { Entry } from "../load/entry.ts";
import type { Base } from "./builtins.ts";
import { BUILT_IN_MODULE_FILE, MODULE_FILE } from "./file-formats.ts";
import { checkModuleName } from "./names.ts";
import { checkShape } from "./shape.ts";

/** The project's own modules, each described by its `module.yaml` or by its entry under `modules:` in `api.yaml`. */
export function readModules(
  catalog: CatalogSource,
  inApiFile: Contract["modules"] | undefined,
  base: Base | undefined,
  report: Report,
): Contract["modules"] {
  const isBuiltIn = (name: string) => Object.hasOwn(base?.modules ?? {}, name);
  for (const { name, keyLocation } of catalog.api?.at("modules").members ?? []) {
    checkModuleExists(name, keyLocation, catalog, base, report);
    const file = catalog.moduleFiles.get(name)?.source.file;
    if (isBuiltIn(name)) {
      report.add("duplicate-name", keyLocation, `The module \`${name}\` is built in.`, "remove this entry");
    } else if (file) {
      const message = `${file} describes the module \`${name}\` too.`;
      report.add("duplicate-name", keyLocation, message, "move these keys there, and remove this entry");
    }
  }
  for (const [name, { source }] of catalog.moduleFiles) {
    if (!isBuiltIn(name)) continue;
    report.add(
      "duplicate-name",
      wholeFile(source.file),
      `The module \`${name}\` is built in.`,
      "remove this file",
    );
  }

  const modules: Contract["modules"] = {};
  for (const name of catalog.modules.filter((name) => !isBuiltIn(name))) {
    checkModuleName(name, wholeFile(`catalog/${name}`), report);
    const file = catalog.moduleFiles.get(name);
    modules[name] = file ? readModuleFile(file, base, report) : (inApiFile?.[name] ?? {});
  }
  for (const file of [
    ...catalog.moduleFiles.values(),
    ...[...catalog.tools, ...catalog.resources].map(({ entry }) => entry),
  ]) {
    for (const { value, location } of file.at("requires").items) {
      if (typeof value === "string") checkModuleExists(value, location, catalog, base, report);
    }
  }
  for (const [name, file] of catalog.moduleFiles) {
    for (const { value, location } of modules[name]?.requires ? file.at("requires").items : []) {
      if (!withRequired(modules, [value as string]).has(name)) continue;
      const message =
        value === name ? `\`${name}\` requires itself.` : `\`${value}\` requires \`${name}\` in turn.`;
      const remedy = "remove it here, and give `requires` to the tools that need it";
      report.add("circular-requires", location, message, value === name ? "remove it" : remedy);
    }
  }
  return modules;
}

function readModuleFile(file: Entry, base: Base | undefined, report: Report): ModuleDefinition {
  return checkShape<ModuleDefinition>(file, base ? MODULE_FILE : BUILT_IN_MODULE_FILE, report);
}

export function checkModuleExists(
  name: string,
  location: Entry["location"],
  catalog: CatalogSource,
  base: Base | undefined,
  report: Report,
): void {
  const known = [...catalog.modules, ...Object.keys(base?.modules ?? {})];
  if (known.includes(name) || base?.reportIfOff("module", name, location)) return;
  const remedy = didYouMean(name, known, `add a tool under catalog/${name}/`);
  report.add("unknown-module", location, `There is no module \`${name}\`.`, remedy);
}
