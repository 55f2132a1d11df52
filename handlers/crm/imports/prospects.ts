import type { ImportExportFormat, Prospect } from "../../../generated/types.ts";
import { type Exporter, exportRows, type Importer, merge, nameToKeep } from "../../imports/index.ts";
import { prospects } from "../tables.ts";

type Given = Pick<Prospect, "name"> & Partial<Prospect> & { source_id?: string };

export const prospectImporter: Importer<Given> = {
  kind: "prospects",
  tool: "crm_import_prospects",
  otherTools: [],
  store: (batch, entries) =>
    merge(batch, entries, {
      table: prospects,
      decide: (given, before) => ({
        name: nameToKeep(given.name, given.email, before?.name),
        email: given.email ?? before?.email ?? null,
        status: given.status ?? before?.status ?? "new",
        source: given.source || (before?.source ?? null),
        booked: given.booked ?? before?.booked ?? false,
        follow_up: given.follow_up ?? before?.follow_up ?? false,
        details: { ...before?.details, ...given.details },
      }),
    }),
};

export const exportProspects = (ctx: Exporter, format: ImportExportFormat) =>
  exportRows(ctx, format, { kind: "prospects", table: prospects });
