import type { Contract } from "../runtime/contract/definitions.ts";
import { readBuiltIns } from "./check/builtins.ts";
import { readDeclarations, readEventData } from "./check/declarations.ts";
import { checkExamples } from "./check/examples.ts";
import { checkGovernance } from "./check/governance.ts";
import { checkModuleImports } from "./check/module-imports.ts";
import { checkPaging } from "./check/paging.ts";
import { checkReferences } from "./check/references.ts";
import { checkRoutes } from "./check/routes.ts";
import { checkSchemaMeaning } from "./check/schema-meaning.ts";
import { checkSettings } from "./check/settings.ts";
import { checkSignedUrl } from "./check/signed-url.ts";
import { readTool, type ToolDraft } from "./check/tool.ts";
import { readTypes } from "./check/types.ts";
import type { Report } from "./diagnostics/report.ts";
import { loadCatalog } from "./load/catalog.ts";
import type { Model } from "./model/model.ts";
import { defineTool } from "./model/tools.ts";
import { expandResources } from "./resources/expand.ts";
import { readHeading, recordTypeOf } from "./resources/heading.ts";

/** A resource's tools stand where their own files would. */
const inFileOrder = (a: ToolDraft, b: ToolDraft) =>
  `${a.module}/${a.name}` < `${b.module}/${b.name}` ? -1 : Number(a.name !== b.name || a.module !== b.module);

/** Turns `<root>/catalog` into a model, on top of the `builtIn` contract. With any problem it gives nothing. */
export function compile(root: string, builtIn: Contract | undefined, report: Report): Model | undefined {
  const catalog = loadCatalog(root, report);
  const base = builtIn && readBuiltIns(catalog.api, builtIn, report);
  const hasImports = base ? Object.hasOwn(base.modules, "imports") : catalog.modules.includes("imports");
  const headings = catalog.resources.map((source) => readHeading(source, hasImports, report));
  const types = readTypes(catalog, headings.map(recordTypeOf), base, report);
  const { api, ...written } = readDeclarations(catalog, base, types);
  const expansion = expandResources(headings, written, base, types);
  const declared = {
    ...written,
    events: { ...readEventData(catalog, written.events, types), ...expansion.events },
    scopes: { ...written.scopes, ...expansion.scopes },
  };
  const tools = [...catalog.tools.map((source) => readTool(source, types)), ...expansion.tools].sort(
    inFileOrder,
  );
  // What a resource with a mistake would have declared is unknown, so nothing can be called missing.
  const isAllDeclared =
    expansion.isComplete && ![...catalog.unreadable].some((file) => file.endsWith(".resource"));
  const visible = {
    modules: { ...base?.modules, ...declared.modules },
    scopes: { ...base?.scopes, ...declared.scopes },
    errors: { ...base?.errors, ...declared.errors },
    events: { ...base?.events, ...declared.events },
    resources: { ...base?.resources, ...expansion.resources },
    types: types.all,
  };

  checkSettings(catalog, declared.modules, base === undefined, types.scope);
  checkSchemaMeaning(types.scope, types.all);
  if (isAllDeclared) checkReferences(tools, catalog, expansion, base, report);
  for (const tool of tools) {
    checkGovernance(tool, visible.modules, report);
    checkPaging(tool, types.all, report);
    checkSignedUrl(tool, types.all, report);
  }
  checkRoutes(tools, base, types.all, report);
  if (isAllDeclared) checkExamples(tools, base, types.all, report);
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
      resources: headings.length > 0 ? expansion.resources : undefined,
      tools: tools.map(defineTool),
    },
    visible,
    resources: expansion.sources,
    isBuiltIn: base === undefined,
    chosen: api.builtins && base,
  };
}
