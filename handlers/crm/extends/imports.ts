import { importJob, type OfferedKind } from "../../imports/index.ts";
import { clientImporter } from "../imports/clients.ts";
import { dealImporter } from "../imports/deals.ts";
import { leadImporter } from "../imports/leads.ts";
import { prospectImporter } from "../imports/prospects.ts";

// For other modules whose imported rows name a client.
export { clientColumns, clientFinder } from "../imports/client-links.ts";

export const jobs = [clientImporter, dealImporter, leadImporter, prospectImporter].map(importJob);

export const importKinds = (["clients", "deals", "leads", "prospects"] as const).map(
  (kind): OfferedKind => ({ kind, import: `crm_import_${kind}`, export: `crm_export_${kind}` }),
);
