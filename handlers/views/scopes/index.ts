import { hashOfJson } from "svc";
import type { ViewDataScope } from "../../../generated/types.ts";
import type { Viewer } from "../../artifacts/index.ts";
import { crmReport } from "./crm.ts";
import { financeReport } from "./finance.ts";
import { knowledgeReport } from "./knowledge.ts";
import { projectReport } from "./projects.ts";
import type { Report } from "./report.ts";
import { type ShipmentRow, shipmentReport } from "./shipments.ts";

interface Scope {
  heading: string;
  /** Whose data it shows. */
  module?: string;
  report(ctx: Viewer, shipments: ShipmentRow[]): Report | Promise<Report>;
}

export const SCOPES: Record<ViewDataScope, Scope> = {
  shipment_tracking: { heading: "Shipment tracking", report: (_, shipments) => shipmentReport(shipments) },
  knowledge_overview: { heading: "Knowledge overview", module: "artifacts", report: knowledgeReport },
  crm_overview: { heading: "CRM overview", module: "crm", report: crmReport },
  finance_summary: { heading: "Finance summary", module: "finance", report: financeReport },
  project_status: { heading: "Project status", module: "workspace", report: projectReport },
};

export const modulesOf = (scope: ViewDataScope): string[] => [SCOPES[scope].module ?? []].flat();

/** A view's data at one moment. */
export interface Snapshot {
  scope: ViewDataScope;
  report: Report;
  shipments: ShipmentRow[];
  hash: string;
}

export async function snapshotOf(
  ctx: Viewer,
  scope: ViewDataScope,
  shipments: ShipmentRow[],
): Promise<Snapshot> {
  const report = await SCOPES[scope].report(ctx, shipments);
  return { scope, report, shipments, hash: hashOfJson({ report, shipments }) };
}
