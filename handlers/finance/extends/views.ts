import type { DataScope } from "../../views/index.ts";
import { financeReport } from "../view-report.ts";

export const dataScopes: DataScope[] = [
  {
    name: "finance_summary",
    heading: "Finance summary",
    module: "finance",
    readers: ["finance_list_invoices"],
    report: financeReport,
  },
];
