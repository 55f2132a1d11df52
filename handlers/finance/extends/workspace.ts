import type { PulsePart } from "../../workspace/index.ts";
import { invoicePulse } from "../pulse.ts";

const invoices: PulsePart<"invoices"> = {
  name: "invoices",
  module: "finance",
  order: 20,
  count: invoicePulse,
  title: "Invoices",
  labels: { overdue: "overdue", due_within_7_days: "due in 7 days" },
  urgent: "overdue",
  link: () => ({ resource: "finance.invoice", query: { status: "open" } }),
};

export const pulseParts = [invoices];
