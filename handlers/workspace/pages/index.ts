import { activityPages } from "./activity/index.ts";
import { homePage } from "./home.ts";
import { keysPage } from "./keys.ts";
import { memberPages } from "./members.ts";
import { receiptsPage } from "./receipts.ts";
import { settingsPage } from "./settings.ts";
import { listPage } from "./tools/list-page.ts";
import { toolPage } from "./tools/tool-page.ts";

export const pages = [
  homePage,
  ...activityPages,
  settingsPage,
  ...memberPages,
  keysPage,
  receiptsPage,
  listPage,
  toolPage,
];
export const stylesheet = new URL("pages.css", import.meta.url);
export { recordHistory as recordPanel } from "./activity/parts.ts";
export { layouts } from "./layouts.ts";
