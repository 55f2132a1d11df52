import { minorDigitsOf, quoted } from "svc/internal";
import type { Deal } from "../../../generated/types.ts";
import { type Importer, merge, needed, RowProblem, refuseBlank, rowsWith } from "../../imports/index.ts";
import { deals } from "../tables.ts";
import { clientFinder, type NamesClient } from "./client-links.ts";
import { dealJudge, isClosedHere, UNLINKED, unlinkedId } from "./deal-identity.ts";
import { type NamesPlace, PLACE_TOOLS, Places } from "./places.ts";

type Given = Partial<Deal> & NamesClient & NamesPlace & { source_id?: string; is_currency_missing?: true };

/** A deal that could not be linked keeps its client's name, or else that client's id, until it is. */
function detailsOf(given: Given, before: Deal["details"] | undefined, clientId: string | null) {
  const { [UNLINKED]: kept, ...details } = { ...before, ...given.details };
  const client = given.client || given.client_source_id || kept;
  return clientId === null && client !== undefined ? { ...details, [UNLINKED]: client } : details;
}

export const dealImporter: Importer<Given> = {
  kind: "deals",
  tool: "crm_import_deals",
  otherTools: ["crm_get_client", "crm_create_client", ...PLACE_TOOLS],
  async store(batch, entries) {
    const places = await Places.of(batch);
    const rows = entries.map(({ values, ownId }) => Object.assign(values, { isExact: ownId !== undefined }));
    const { clientOf, clientsOf, noteSeveral, makeClients } = await clientFinder(batch, rows, rows);
    for (const given of rows) given.clientId = clientOf(given);
    const typeOf = (given: Given) => given.status ?? places.typeOf(given);
    const unsourced = rows.filter(({ name, client, source_id }) => name && client && source_id === undefined);
    const unlinked = await rowsWith(batch, deals, deals._source_id, unsourced.map(unlinkedId), {
      isLocked: true,
    });
    await merge(batch, entries, {
      table: deals,
      candidates: unlinked,
      judge: dealJudge<Given>(clientsOf, typeOf),
      together: ["status", "pipelineId", "stageId"],
      beforeWrite: makeClients,
      async decide(row, before, past) {
        const staysClosed =
          before && typeOf(row) === "open" && isClosedHere(before, past) && !batch.overwrite;
        if (staysClosed)
          batch.tally.note(
            "Deals that are open in the file and were closed here, left as they are",
            quoted(before.name),
          );
        const given: Given = staysClosed ? before : row;
        const name = needed(given.name ?? before?.name, "name");
        const clientId = given.clientId ?? before?.clientId ?? null;
        if (!given.clientId) refuseBlank("client", given.client);
        if (!clientId) noteSeveral(given);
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
          name,
          status: staysArchived || status === "archived" ? ("archived" as const) : stage.type,
          clientId,
          pipelineId: stage.pipelineId,
          stageId: stage.id,
          value_cents: given.value_cents ?? before?.value_cents ?? null,
          currency: given.currency ?? before?.currency ?? null,
          close_date: given.close_date ?? before?.close_date ?? null,
          external_id: given.external_id ?? before?.external_id ?? null,
          details: detailsOf(given, before?.details, clientId),
        };
      },
    });
  },
};
