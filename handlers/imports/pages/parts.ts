import { ToolError } from "svc";
import { badge, type Content, notice, panel, table } from "svc/console";
import { quoted } from "svc/internal";
import type { Visit } from "../../../generated/handlers.ts";
import type { Import, ImportKind, ImportProblem } from "../../../generated/types.ts";

const TOOLS = {
  clients: { import: "crm_import_clients", export: "crm_export_clients" },
  deals: { import: "crm_import_deals", export: "crm_export_deals" },
  invoices: { import: "finance_import_invoices", export: "finance_export_invoices" },
  leads: { import: "crm_import_leads", export: "crm_export_leads" },
  prospects: { import: "crm_import_prospects", export: "crm_export_prospects" },
  records: { import: "records_import", export: "records_export" },
} as const;

/** In forms and links a kind is its name, and records of one type are `records:<key>`. */
export function kindNamed(name = "") {
  const [kind = "", objectTypeKey] = name.split(":");
  if (!Object.hasOwn(TOOLS, kind))
    throw new ToolError("INVALID_FIELD", `${quoted(name)} is no kind of record.`);
  return { kind: kind as ImportKind, objectTypeKey, tools: TOOLS[kind as ImportKind] };
}

export async function kindChoices(page: Visit, verb: "import" | "export") {
  const kinds = (Object.keys(TOOLS) as ImportKind[]).filter((kind) => page.mayCall(TOOLS[kind][verb]));
  const types = kinds.includes("records") ? (await page.call("object_type_list")).object_types : [];
  return [
    ...kinds
      .filter((kind) => kind !== "records")
      .map((kind) => ({ value: kind, label: kind.replace(/^./, (first) => first.toUpperCase()) })),
    ...types.map(({ key, name }) => ({ value: `records:${key}`, label: `Records: ${name}` })),
  ];
}

export function statusBadge({ status, dry_run }: Import): Content {
  const tone = status === "failed" ? "bad" : status === "completed" ? "good" : "info";
  return [badge(status, tone), dry_run && [" ", badge("dry run")]];
}

export function findings(
  error: string | null,
  warnings: string[] = [],
  problems: ImportProblem[] = [],
): Content {
  const columns = [
    { label: "Line", cell: ({ line }: ImportProblem) => line, isNumber: true },
    { label: "Column", cell: ({ column }: ImportProblem) => column },
    { label: "Reason", cell: ({ reason }: ImportProblem) => reason },
  ];
  return [
    error && notice("bad", error),
    warnings.map((warning) => notice("warn", warning)),
    problems.length > 0 && panel("Bad rows", table(problems, columns, "")),
  ];
}
