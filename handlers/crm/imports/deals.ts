import { hashOfJson, minorDigitsOf } from "svc/internal";
import type { Deal, ImportExportFormat } from "../../../generated/types.ts";
import {
  type Exporter,
  exportRows,
  type Importer,
  merge,
  RowProblem,
  refuseBlank,
  rowsBySource,
} from "../../imports/index.ts";
import { deals } from "../tables.ts";
import { clientColumns, clientFinder, type NamesClient } from "./client-links.ts";
import { type NamesPlace, PLACE_TOOLS, Places, placeColumns } from "./places.ts";

type Given = Pick<Deal, "name"> &
  Partial<Deal> &
  NamesClient &
  NamesPlace & { source_id?: string; is_currency_missing?: true };

const unlinkedId = ({ name, client }: Given) =>
  `row:${hashOfJson([name.toLowerCase(), client?.toLowerCase()])}`;

export const dealImporter: Importer<Given> = {
  kind: "deals",
  tool: "crm_import_deals",
  readers: ["crm_get_deal", "crm_list_deals"],
  otherTools: ["crm_get_client", "crm_create_client", ...PLACE_TOOLS],
  async store(batch, entries) {
    const places = await Places.of(batch);
    const rows = entries.map(({ values }) => values);
    const { clientOf, makeClients } = await clientFinder(batch, rows, rows);
    // Deals of one name for different clients stay apart, even if the starter cannot link them to those clients.
    // Someone who can finds them again by the same id.
    const unsourced = rows.filter(({ client, source_id }) => client && source_id === undefined);
    const earlier = await rowsBySource(batch, deals, unsourced.map(unlinkedId));
    for (const given of unsourced)
      if (!clientOf(given) || earlier.has(unlinkedId(given))) given.source_id = unlinkedId(given);
    await merge(batch, entries, {
      table: deals,
      natural: {
        column: deals._name_key,
        ofEntry: (given) => given.name + (clientOf(given) ?? ""),
        ofRow: ({ name, clientId }) => name + (clientId ?? ""),
      },
      beforeWrite: makeClients,
      async decide(given, before) {
        if (!clientOf(given)) refuseBlank("client", given.client);
        if (given.is_currency_missing && minorDigitsOf(before?.currency) !== 2)
          throw new RowProblem(
            "value_cents",
            `It names no currency, and the deal is in ${before?.currency}. Give --currency.`,
          );
        const { status } = given;
        const staysArchived = before?.status === "archived" && (status ?? "archived") === "archived";
        const type = status === "archived" ? undefined : status;
        const stage = await places.stageFor(staysArchived ? {} : given, before?.stageId, type);
        return {
          name: given.name,
          status: staysArchived || status === "archived" ? ("archived" as const) : stage.type,
          clientId: clientOf(given) ?? before?.clientId ?? null,
          pipelineId: stage.pipelineId,
          stageId: stage.id,
          value_cents: given.value_cents ?? before?.value_cents ?? null,
          currency: given.currency ?? before?.currency ?? null,
          close_date: given.close_date ?? before?.close_date ?? null,
          details: { ...before?.details, ...given.details },
        };
      },
    });
  },
};

export function exportDeals(ctx: Exporter, format: ImportExportFormat) {
  const links = {
    ...clientColumns(ctx, deals.clientId),
    ...placeColumns(ctx, deals.pipelineId, deals.stageId),
  };
  return exportRows(ctx, format, { kind: "deals", table: deals, links });
}
