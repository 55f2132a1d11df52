import { homePage } from "./home.ts";
import { keysPage } from "./keys.ts";
import { memberPages } from "./members.ts";
import { receiptsPage } from "./receipts.ts";

export const pages = [homePage, ...memberPages, keysPage, receiptsPage];
export const stylesheet = new URL("pages.css", import.meta.url);
