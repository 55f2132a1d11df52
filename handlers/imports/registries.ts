import { ToolError } from "svc";
import { type Catalog, listOf, quoted, registry } from "svc/internal";
import type { Signatures } from "../../generated/signatures.ts";
import type { ImportKind } from "../../generated/types.ts";

/** A kind of record that a module takes from files and writes to them, with the tool for each direction. */
export interface OfferedKind {
  kind: ImportKind;
  import: Extract<keyof Signatures, `${string}_import${string}`>;
  export: Extract<keyof Signatures, `${string}_export_${string}` | "records_export">;
}

const importKinds = registry<OfferedKind>("importKinds");

/** The kinds of the modules that are on, in alphabetical order. */
export const offeredKinds = (catalog: Catalog) =>
  importKinds(catalog).sort((a, b) => (a.kind < b.kind ? -1 : 1));

export function offeredKind(catalog: Catalog, name: string): OfferedKind {
  const kinds = offeredKinds(catalog);
  const found = kinds.find(({ kind }) => kind === name);
  if (found) return found;
  const names = kinds.map(({ kind }) => kind);
  const advice = names.length > 0 ? `Use ${listOf(names, "or")}.` : "No module that takes imports is on.";
  throw new ToolError("INVALID_FIELD", `${quoted(name)} is no kind of record on this server. ${advice}`);
}
