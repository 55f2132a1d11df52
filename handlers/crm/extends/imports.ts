import { type ExportLayout, linked } from "../../imports/index.ts";
import { clientColumns } from "../imports/client-links.ts";
import { dealImporter } from "../imports/deals.ts";
import { leadImporter } from "../imports/leads.ts";
import { placeColumns } from "../imports/places.ts";
import { deals, leadRuns, leads } from "../tables.ts";

// For other modules whose imported rows name a client.
export { clientColumns, clientFinder } from "../imports/client-links.ts";

export const importers = [dealImporter, leadImporter];

const PLACE = ["pipeline", "stage", "stage_type"];

export const exportLayouts: ExportLayout[] = [
  {
    kind: "deals",
    order: ["name", "status", "client", "client_source_id", ...PLACE],
    links: (ctx) => ({
      ...clientColumns(ctx, deals.clientId),
      ...placeColumns(ctx, deals.pipelineId, deals.stageId),
    }),
  },
  {
    kind: "leads",
    order: ["name", "score", "email", "phone", "website", ...PLACE, "run"],
    links: (ctx) => ({
      ...placeColumns(ctx, leads.pipeline_id, leads.stage_id),
      run: linked(leads.run_id, leadRuns, "name"),
    }),
  },
];
