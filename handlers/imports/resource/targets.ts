import type { SQL } from "drizzle-orm";
import {
  type Catalog,
  type FieldDefinition,
  type HistoryViewer,
  linkNameOf,
  MEMBER,
  type Reference,
  type ResourceDefinition,
  type Tracked,
  trackedTables,
} from "svc/internal";
import type { Importable } from "../matching.ts";

const MEMBERS_READER = "workspace_list_members";

/** A resource as a file sees it. Who may read its records is the history's rule, since that also goes past the handlers. */
export interface Target {
  resource: ResourceDefinition;
  table: Importable;
  /** The field by which a file names one of its records. */
  name: string | undefined;
  readers: string[];
  visible(viewer: HistoryViewer): SQL | undefined;
}

export function targetOf(catalog: Catalog, resource: ResourceDefinition): Target {
  const { table, title, columns, readers, visible } = trackedTables(catalog).get(resource.table) as Tracked;
  return {
    resource,
    table: table as unknown as Importable,
    name: resource.import?.identity.name ?? columns.get(title ?? "")?.field,
    readers,
    visible: (viewer) => visible?.(viewer),
  };
}

/** A reference as a file has it. */
export interface Link {
  name: string;
  field: FieldDefinition & { reference: Reference };
  /** The file's column for the record's name, and the one for its id. */
  text: string;
  source: string;
  /** Undefined for a member. */
  target: Target | undefined;
  readers: string[];
}

export function linksOf(catalog: Catalog, resource: ResourceDefinition): Link[] {
  return Object.entries(resource.fields).flatMap(([name, { reference, ...field }]) => {
    if (!reference) return [];
    const text = linkNameOf(resource, name);
    const target =
      reference.resource === MEMBER
        ? undefined
        : targetOf(catalog, catalog.resources[reference.resource] as ResourceDefinition);
    const readers = target?.readers ?? [MEMBERS_READER];
    return { name, field: { ...field, reference }, text, source: `${text}_source_id`, target, readers };
  });
}
