import type { Contract } from "../runtime/contract/definitions.ts";
import { readBuiltIns } from "./check/builtins.ts";
import { readDeclarations } from "./check/declarations.ts";
import { checkExamples } from "./check/examples.ts";
import { checkGovernance } from "./check/governance.ts";
import { checkModuleImports } from "./check/module-imports.ts";
import { checkPaging } from "./check/paging.ts";
import { checkReferences } from "./check/references.ts";
import { checkRoutes } from "./check/routes.ts";
import { checkSchemaMeaning } from "./check/schema-meaning.ts";
import { checkSettings } from "./check/settings.ts";
import { checkSignedUrl } from "./check/signed-url.ts";
import { readTool } from "./check/tool.ts";
import { readTypes } from "./check/types.ts";
import type { Report } from "./diagnostics/report.ts";
import { loadCatalog } from "./load/catalog.ts";
import type { Model } from "./model/model.ts";
import { defineTool } from "./model/tools.ts";

/** Turns `<root>/catalog` into a model, on top of the `builtIn` contract. With any problem it gives nothing. */
export function compile(root: string, builtIn: Contract | undefined, report: Report): Model | undefined {
  const catalog = loadCatalog(root, report);
  const base = builtIn && readBuiltIns(catalog.api, builtIn, report);
  const types = readTypes(catalog, base, report);
  const { api, ...declared } = readDeclarations(catalog, base, types);
  const tools = catalog.tools.map((source) => readTool(source, types));
  const visible = {
    modules: { ...base?.modules, ...declared.modules },
    scopes: { ...base?.scopes, ...declared.scopes },
    errors: { ...base?.errors, ...declared.errors },
    events: { ...base?.events, ...declared.events },
    types: types.all,
  };

  checkSettings(catalog, declared.modules, base === undefined, types.scope);
  checkSchemaMeaning(types.scope, types.all);
  checkReferences(tools, catalog, base, report);
  for (const tool of tools) {
    checkGovernance(tool, visible.modules, report);
    checkPaging(tool, types.all, report);
    checkSignedUrl(tool, types.all, report);
  }
  checkRoutes(tools, base, types.all, report);
  checkExamples(tools, base, types.all, report);
  if (base && api.builtins) checkModuleImports(root, base);
  if (report.size > 0 || api.project === undefined) return undefined;

  return {
    title: api.title ?? api.project,
    description: api.description?.trim(),
    license: api.license,
    breaks: api.breaks ?? [],
    contract: {
      project: api.project,
      title: api.title,
      version: api.version ?? base?.version ?? "1",
      builtins: api.builtins,
      ...declared,
      types: types.own,
      tools: tools.map(defineTool),
    },
    visible,
    isBuiltIn: base === undefined,
    chosen: api.builtins && base,
  };
}
