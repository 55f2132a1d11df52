import { minorDigitsOf, quoted } from "svc/internal";
import type { Deal } from "../../../generated/types.ts";
import {
  type Importer,
  merge,
  needed,
  type Past,
  RowProblem,
  refuseBlank,
  rowsWith,
  type Stored,
} from "../../imports/index.ts";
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

    /** Only a row with the deal's id reopens it, and only if a file had closed it. A row without one is simply older. */
    function withoutReopening(row: Given, before: Stored<typeof deals>, past: Past): Given {
      const isClosed = before.status === "won" || before.status === "lost";
      if (!isClosed || typeOf(row) !== "open" || batch.overwrite) return row;
      const hasId = row.source_id !== undefined || row.external_id !== undefined;
      if (hasId && !isClosedHere(before, past)) return row;
      batch.tally.note(
        "Deals that are open in the file, and stay closed here",
        quoted(row.name ?? row.source_id ?? ""),
      );
      if (!hasId) return before;
      const { pipeline, stage, stage_type, ...rest } = row;
      return { ...rest, status: before.status, close_date: before.close_date };
    }

    await merge(batch, entries, {
      table: deals,
      candidates: unlinked,
      judge: dealJudge<Given>(clientsOf, typeOf),
      together: ["status", "pipelineId", "stageId"],
      beforeWrite: makeClients,
      async decide(row, before, past) {
        const given = before ? withoutReopening(row, before, past) : row;
        const name = needed(given.name ?? before?.name ?? given.client ?? undefined, "name");
        if (!before && !given.name)
          batch.tally.note("Deals without a name, named after their client", quoted(name));
        const clientId = given.clientId ?? before?.clientId ?? null;
        if (!given.clientId) refuseBlank("client", given.client);
        if (!clientId) noteSeveral(given);
        if (given.is_currency_missing && minorDigitsOf(before?.currency) !== 2)
          throw new RowProblem(
            "value_cents",
            `It names no currency, and the deal's has no two decimals. Give --currency.`,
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
