import { hashOfJson } from "svc/internal";
import { caseless, daysBetween, type Judge, type Past, type Profile } from "../../imports/index.ts";
import type { NamesClient } from "./client-links.ts";

/** The key of `details` that names the client of a deal which could not be linked to it. */
export const UNLINKED = "unlinked_client";

/** An expected close may slip this far. Beyond it, the deal is next year's. */
const MOST_DAYS_SLIPPED = 180;

type Named = NamesClient & { name?: string };

/** Version 0.1.0 stored this as the source id of a deal that it could not link. */
export const unlinkedId = ({ name, client }: Named) =>
  `row:${hashOfJson([name?.toLowerCase(), client?.toLowerCase()])}`;

/** Whether someone here, and not a file, has won or lost it. Where the history does not reach, they may have. */
export const isClosedHere = ({ status }: { status?: unknown }, { replaced, hasGap }: Past) =>
  (status === "won" || status === "lost") && (hasGap || replaced.get("status")?.includes("open") === true);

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
    const date = deal.compare(row, "close_date");
    const isFar = date === "differs" && daysBetween(row, deal, "close_date") > MOST_DAYS_SLIPPED;
    const { status } = deal.values;
    const isOpen = status === "open";
    if (isFar && (link === "name" || !isOpen)) return false;
    if (isOpen || link !== "name" || date === "agrees") return undefined;
    // A closed deal is history, so a row must tell the same story, or be from before it was closed here.
    if (deal.compare(row, "value_cents") === "differs") return false;
    if (
      status === "archived" ||
      (statusOf(row.values as never) === "open" && isClosedHere(deal.values, deal.past))
    )
      return undefined;
    return date === undefined && (statusOf(row.values as never) ?? status) === status ? undefined : false;
  };
}
