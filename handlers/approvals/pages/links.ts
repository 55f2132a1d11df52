import { type Html, html, revealed } from "svc/console";
import type { Visit } from "../../../generated/handlers.ts";
import type { Approval } from "../../../generated/types.ts";

export const CARDS_A_PAGE = 30;

export const cardPage = (page: Visit, { id }: Approval) => page.url(`/approvals/${id}`);

export const reviewPage = (page: Visit, ids: string[]) =>
  page.url("/approvals/review", { cards: ids.join() });

export const linkTo = (page: Visit, card: Approval): Html =>
  html`<a href="${cardPage(page, card)}">${revealed(card.summary)}</a>`;
