import { importJob } from "../../imports/index.ts";
import { clientImporter } from "../imports/clients.ts";
import { dealImporter } from "../imports/deals.ts";
import { leadImporter } from "../imports/leads.ts";
import { prospectImporter } from "../imports/prospects.ts";

export const jobs = [clientImporter, dealImporter, leadImporter, prospectImporter].map(importJob);
