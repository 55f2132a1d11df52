import { hashOfJson } from "svc/internal";
import { areFarApart, caseless, type Judge, type Past, type Profile } from "../../imports/index.ts";
import type { NamesClient } from "./client-links.ts";

/** The key of `details` that names the client of a deal which could not be linked to it. */
export const UNLINKED = "unlinked_client";

type Named = NamesClient & { name?: string };

/** Version 0.1.0 stored this as the source id of a deal that it could not link. */
export const unlinkedId = ({ name, client }: Named) =>
  `row:${hashOfJson([name?.toLowerCase(), client?.toLowerCase()])}`;

/** Whether someone here, and not a file, has won or lost it. Where the history does not reach, they may have. */
export const isClosedHere = ({ status }: { status?: unknown }, { replaced, hasGap }: Past) =>
  (status === "won" || status === "lost") && (hasGap || replaced.get("status")?.includes("open") === true);

const wasOpen = ({ earlier, hasGap }: Past) => hasGap || earlier.get("status")?.includes("open") === true;

/** A client has many deals of one name, such as a renewal each year. This only ever rules a deal out. */
export function dealJudge<Given extends Named>(
  clientsOf: (row: Given) => string[],
  statusOf: (row: Given) => string | undefined,
): Judge {
  function isOtherClient(row: Profile, deal: Profile): boolean {
    const given = row.values as unknown as Given;
    const { clientId, details, _source_id } = deal.values;
    if (!given.client && !given.client_source_id) return false;
    if (row.values.clientId && clientId) return deal.compare(row, "clientId") === "differs";
    if (clientId) return !clientsOf(given).includes(clientId as string);
    const named = (details as Record<string, unknown>)[UNLINKED];
    if (typeof named === "string")
      return caseless(named) !== caseless(given.client ?? "") && named !== given.client_source_id;
    return String(_source_id).startsWith("row:") && _source_id !== unlinkedId(given);
  }

  return (row, deal, link) => {
    if (isOtherClient(row, deal)) return false;
    const { status } = deal.values;
    const isOpen = status === "open";
    if (areFarApart(row, deal, "close_date") && (link === "name" || !isOpen)) return false;
    const date = deal.compare(row, "close_date");
    if (isOpen || date === "agrees") return undefined;

    // A closed deal is history. A row must tell the same story, or one from before the deal was closed.
    const given = statusOf(row.values as never) ?? status;
    const hasValue = deal.hasHad(row, "value_cents") || deal.values.value_cents === null;
    if (given !== "open") {
      const isSameStory = date === undefined && hasValue && (given === status || status === "archived");
      return link !== "name" || isSameStory ? undefined : false;
    }
    const hasDate = date === "differs" || deal.hasHad(row, "close_date");
    const mayHaveBeenOpen = link !== "name" || status === "archived" || wasOpen(deal.past);
    return hasValue && hasDate && mayHaveBeenOpen ? undefined : false;
  };
}
