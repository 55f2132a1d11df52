import type { Client, ImportExportFormat } from "../../../generated/types.ts";
import { type Exporter, exportRows, type Importer, merge } from "../../imports/index.ts";
import { clients } from "../tables.ts";

type Given = Pick<Client, "name"> & Partial<Client> & { source_id?: string };

export const clientImporter: Importer<Given> = {
  kind: "clients",
  tool: "crm_import_clients",
  otherTools: [],
  store: (batch, entries) =>
    merge(batch, entries, {
      table: clients,
      decide: (given, before) => ({
        name: given.name,
        status: given.status ?? before?.status ?? "active",
        details: { ...before?.details, ...given.details },
      }),
    }),
};

export const exportClients = (ctx: Exporter, format: ImportExportFormat) =>
  exportRows(ctx, format, { kind: "clients", table: clients });
