import type { OfferedKind } from "../../imports/index.ts";
import { recordImporter } from "../imports/records.ts";

export const importers = [recordImporter];

export const importKinds: OfferedKind[] = [
  { kind: "records", resource: "records.record", import: "records_import", export: "records_export" },
];
