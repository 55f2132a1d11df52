import { historyPage } from "./history.ts";
import { downloadPage, itemPage, rootPage } from "./item.ts";
import { managePage } from "./manage.ts";
import { movePage } from "./move.ts";
import { searchPage } from "./search.ts";
import { uploadPage } from "./upload.ts";

export const pages = [
  rootPage,
  searchPage,
  uploadPage,
  itemPage,
  downloadPage,
  historyPage,
  managePage,
  movePage,
];
export const stylesheet = new URL("pages.css", import.meta.url);
