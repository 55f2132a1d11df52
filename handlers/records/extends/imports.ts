import { importJob, type OfferedKind } from "../../imports/index.ts";
import { recordImporter } from "../imports/records.ts";

export const jobs = [importJob(recordImporter)];

export const importKinds: OfferedKind[] = [
  { kind: "records", import: "records_import", export: "records_export" },
];
