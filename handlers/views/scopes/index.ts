import { ToolError } from "svc";
import { type Catalog, hashOfJson, listOf } from "svc/internal";
import type { ViewDataScope } from "../../../generated/types.ts";
import type { Viewer } from "../../artifacts/index.ts";
import { type DataScope, dataScopes } from "../registries.ts";
import { knowledgeReport } from "./knowledge.ts";
import { projectReport } from "./projects.ts";
import { inWords, type Report } from "./report.ts";
import { type ShipmentRow, shipmentReport } from "./shipments.ts";

const shipmentTracking: DataScope = {
  name: "shipment_tracking",
  heading: "Shipment tracking",
  // Shipments are stored nowhere but in their view.
  readers: ["artifact_get_view"],
  report: (_, shipments) => shipmentReport(shipments),
};

const knowledgeOverview: DataScope = {
  name: "knowledge_overview",
  heading: "Knowledge overview",
  module: "artifacts",
  readers: ["artifact_list"],
  report: knowledgeReport,
};

const projectStatus: DataScope = {
  name: "project_status",
  heading: "Project status",
  module: "workspace",
  readers: ["work_item_list"],
  report: projectReport,
};

/** The scopes whose data this server serves, in the order in which the console offers them. */
export function servedScopes(catalog: Catalog): DataScope[] {
  return [shipmentTracking, knowledgeOverview, ...dataScopes(catalog), projectStatus].filter(({ readers }) =>
    readers.every((tool) => catalog.tools.has(tool)),
  );
}

export const findScope = (catalog: Catalog, name: ViewDataScope) =>
  servedScopes(catalog).find((scope) => scope.name === name);

export const headingOf = (catalog: Catalog, name: ViewDataScope) =>
  findScope(catalog, name)?.heading ?? `${inWords(name)} (switched off)`;

export const switchedOff = (name: ViewDataScope) =>
  `The data of a ${name} view comes from a module that is switched off on this server.`;

/** The scope that a new view asks for. */
export function requestedScope(catalog: Catalog, name: ViewDataScope): DataScope {
  const scope = findScope(catalog, name);
  if (scope) return scope;
  const others = servedScopes(catalog).map((other) => other.name);
  throw new ToolError("INVALID_FIELD", `${switchedOff(name)} data_scope must be ${listOf(others, "or")}.`);
}

/** The scope of a stored view, for a call that needs its data. */
export function storedScope(catalog: Catalog, name: ViewDataScope): DataScope {
  const scope = findScope(catalog, name);
  if (!scope) throw new ToolError("STATE_CONFLICT", switchedOff(name));
  return scope;
}

/** A view's data at one moment. */
export interface Snapshot {
  scope: DataScope;
  report: Report;
  shipments: ShipmentRow[];
  hash: string;
}

export async function snapshotOf(ctx: Viewer, scope: DataScope, shipments: ShipmentRow[]): Promise<Snapshot> {
  const report = await scope.report(ctx, shipments);
  return { scope, report, shipments, hash: hashOfJson({ report, shipments }) };
}
