import type { DataScope } from "../../views/index.ts";
import { crmReport } from "../view-report.ts";

export const dataScopes: DataScope[] = [
  {
    name: "crm_overview",
    heading: "CRM overview",
    module: "crm",
    readers: ["crm_list_clients", "crm_list_deals", "crm_list_pipeline_stages", "prospect_stats"],
    report: crmReport,
  },
];
