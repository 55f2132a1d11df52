import { ToolError } from "svc";
import { type Catalog, listOf, quoted, type ResourceDefinition, registry } from "svc/internal";
import type { ImportKind } from "../../generated/types.ts";
import type { Importer } from "./importer.ts";
import { resourceImporter } from "./resource/importer.ts";

/** A kind of record that the server takes from files or writes to them, with the tool for each direction. */
export interface OfferedKind {
  kind: ImportKind;
  /** `module.noun` */
  resource: string;
  import: string | null;
  export: string | null;
}

/** Those that are no resource. */
const importKinds = registry<OfferedKind>("importKinds");
/** Those that are written by hand. Any other follows from its resource's declaration. */
const importers = registry<Importer>("importers");

/** The kinds of the modules that are on, in alphabetical order. */
export function offeredKinds(catalog: Catalog): OfferedKind[] {
  const declared = Object.entries(catalog.resources).flatMap(([resource, { import: own, operations }]) => {
    const tools = { import: operations.import?.tool ?? null, export: operations.export?.tool ?? null };
    return own ? { kind: own.kind, resource, ...tools } : [];
  });
  return [...declared, ...importKinds(catalog)].sort((a, b) => (a.kind < b.kind ? -1 : 1));
}

export function offeredKind(catalog: Catalog, name: string, verb: "import" | "export" = "import") {
  const kinds = offeredKinds(catalog).filter((one) => one[verb] !== null);
  const found = kinds.find(({ kind }) => kind === name);
  if (found) return { ...found, tool: found[verb] as string };
  const names = kinds.map(({ kind }) => kind);
  const advice = names.length > 0 ? `Use ${listOf(names, "or")}.` : `No module that takes ${verb}s is on.`;
  const what = offeredKinds(catalog).some(({ kind }) => kind === name)
    ? `cannot be ${verb}ed`
    : "is no kind of record on this server";
  throw new ToolError("INVALID_FIELD", `${quoted(name)} ${what}. ${advice}`);
}

/** `resource` is undefined for a kind that is none. */
export function importerOf(
  catalog: Catalog,
  kind: ImportKind,
): { importer: Importer; resource: ResourceDefinition | undefined } {
  const resource = catalog.resources[offeredKind(catalog, kind).resource];
  const own = importers(catalog).find((importer) => importer.kind === kind);
  return { importer: own ?? resourceImporter(catalog, resource as ResourceDefinition), resource };
}

export const takesCurrency = ({ tools }: Catalog, tool: string | null) =>
  tools.get(tool ?? "")?.input.properties?.currency !== undefined;
