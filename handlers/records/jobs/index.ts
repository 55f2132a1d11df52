import { importJob } from "../../imports/index.ts";
import { recordImporter } from "../imports/records.ts";

export const jobs = [importJob(recordImporter)];
