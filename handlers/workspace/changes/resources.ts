import { ToolError } from "svc";
import { type Catalog, nearest, quoted, type Tracked, trackedTables } from "svc/internal";

/** The table that a caller means by `resource`. The noun alone will do if only one module has it. */
export function trackedAs(catalog: Catalog, resource: string): Tracked {
  const all = [...trackedTables(catalog).values()];
  const [found, twin] = all.filter(
    (one) => one.resource === resource || one.resource === `${one.module}.${resource}`,
  );
  if (found && !twin) return found;
  const meant =
    found?.resource ??
    nearest(
      resource,
      all.map((one) => one.resource),
    );
  const remedy = meant ? `Did you mean ${meant}?` : "Give its module and its noun, with a dot between them.";
  throw new ToolError("INVALID_FIELD", `resource is ${quoted(resource)}, which has no history. ${remedy}`);
}
