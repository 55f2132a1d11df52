import { clientsPage } from "./clients.ts";
import { dealsPage } from "./deals.ts";

export const pages = [clientsPage, dealsPage];
export const stylesheet = new URL("pages.css", import.meta.url);
