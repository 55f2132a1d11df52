import { type Html, html } from "svc/console";
import type { Visit } from "../../../generated/handlers.ts";
import type { Card } from "./explained.ts";
import { titleOf } from "./sentences.ts";

export const CARDS_A_PAGE = 30;

type Query = Visit["query"];

/** The list's filters, page, ticks and typed reason. A card's page carries them, so that they are there on the way back. */
export const listState = ({ kind, by, cursor, ticked, reason }: Query): Query => ({
  kind,
  by,
  cursor,
  ticked,
  reason,
});

export const cardPage = (page: Visit, { id }: { id: string }, state: Query = {}) =>
  page.url(`/approvals/${id}`, state);

export const reviewPage = (page: Visit, ids: string[], state: Query = {}) =>
  page.url("/approvals/review", { cards: ids.join(), ...state });

export const linkTo = (page: Visit, card: Card): Html =>
  html`<a href="${cardPage(page, card)}">${titleOf(card)}</a>`;
