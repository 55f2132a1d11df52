import { rmSync } from "node:fs";
import { join } from "node:path";
import { stringify } from "yaml";
import { compile } from "../../../codegen/compile.ts";
import { Report } from "../../../codegen/diagnostics/report.ts";
import { applyChanges } from "../../../codegen/files.ts";
import { readBaseContract } from "../../../codegen/generate.ts";
import { planMigrations } from "../../../codegen/migrations/plan.ts";
import { copyOf, folderWithPackage, PACKAGE_ROOT, writeFiles } from "../../support/folders.ts";

const base = readBaseContract({ baseRoot: PACKAGE_ROOT });

/** The files of a project with these resources by noun, and perhaps the source of its hand-written `tables`. */
export function filesOf({ tables, ...resources }) {
  const files = { "package.json": '{ "type": "module" }', "catalog/api.yaml": "project: shop\n" };
  for (const [noun, { module = "shop", ...keys }] of Object.entries(resources)) {
    const file = { resource: noun, description: "A record.", scope: "shop.all", ...keys };
    files[`catalog/${module}/${noun}.resource.yaml`] = stringify(file, { aliasDuplicateObjects: false });
  }
  if (tables)
    files["handlers/shop/tables.ts"] =
      `import { references, workspaceTable } from "svc";\nimport * as pg from "svc/drizzle/pg-core";\n${tables}`;
  return files;
}

/**
 * Plans the migration from the `earlier` project, if any, to one with these resources, and writes it unless it is refused.
 * It works in a copy, since a module that was imported once is not read again.
 */
export async function planned(earlier, resources, options) {
  const root = earlier ? copyOf(earlier.root) : folderWithPackage();
  for (const name of ["catalog", "handlers/shop"]) rmSync(join(root, name), { recursive: true, force: true });
  writeFiles(root, filesOf(resources));
  const report = new Report();
  const model = compile(root, base, report);
  const builtInModules = Object.keys(base.modules);
  const changes = await planMigrations(
    { root, baseRoot: PACKAGE_ROOT, builtInModules, model, ...options },
    report,
  );
  if (report.size === 0) applyChanges(root, changes);
  const [, sql] = Object.entries(changes).find(([file]) => file.endsWith(".sql")) ?? [];
  return { root, sql, changed: Object.keys(changes), diagnostics: report.diagnostics };
}
