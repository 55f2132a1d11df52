import { importsPage } from "./list.ts";
import { previewPage } from "./preview.ts";
import { reportPage } from "./report.ts";

export const pages = [importsPage, previewPage, reportPage];
