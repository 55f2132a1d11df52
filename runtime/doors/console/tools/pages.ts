import type { AnyPage } from "../page.ts";
import { listPage } from "./list-page.ts";
import { toolPage } from "./tool-page.ts";

export const toolPages: AnyPage[] = [listPage, toolPage];
