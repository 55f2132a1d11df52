import { dashboardPage } from "./dashboard.ts";
import { listPage } from "./list.ts";
import { framePage, viewPage } from "./view.ts";

export const pages = [dashboardPage, listPage, viewPage, framePage];
