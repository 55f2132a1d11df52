import { historyPage } from "./history.ts";
import { downloadPage, itemPage, rootPage } from "./item.ts";
import { managePage } from "./manage.ts";
import { movePage } from "./move.ts";
import { inPlainWords } from "./plain-words.ts";
import { searchPage } from "./search.ts";
import { uploadPage } from "./upload.ts";
import { editDocumentPage, newDocumentPage } from "./write.ts";

export const pages = [
  rootPage,
  searchPage,
  uploadPage,
  newDocumentPage,
  itemPage,
  editDocumentPage,
  downloadPage,
  historyPage,
  managePage,
  movePage,
].map(inPlainWords);
export const stylesheet = new URL("pages.css", import.meta.url);
