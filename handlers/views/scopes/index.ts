import { hashOfJson } from "svc/internal";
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
  /** The tools that read that data. A draft is shown only to a caller who may call them all. */
  readers: string[];
  report(ctx: Viewer, shipments: ShipmentRow[]): Report | Promise<Report>;
}

export const SCOPES: Record<ViewDataScope, Scope> = {
  shipment_tracking: {
    heading: "Shipment tracking",
    // Shipments are stored nowhere but in their view.
    readers: ["artifact_get_view"],
    report: (_, shipments) => shipmentReport(shipments),
  },
  knowledge_overview: {
    heading: "Knowledge overview",
    module: "artifacts",
    readers: ["artifact_list"],
    report: knowledgeReport,
  },
  crm_overview: {
    heading: "CRM overview",
    module: "crm",
    readers: ["crm_list_clients", "crm_list_deals", "crm_list_pipeline_stages", "prospect_stats"],
    report: crmReport,
  },
  finance_summary: {
    heading: "Finance summary",
    module: "finance",
    readers: ["finance_list_invoices"],
    report: financeReport,
  },
  project_status: {
    heading: "Project status",
    module: "workspace",
    readers: ["work_item_list"],
    report: projectReport,
  },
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
