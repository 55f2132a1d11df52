import { importsPage } from "./list.ts";
import { importPreviewPage, uploadPreviewPage } from "./preview.ts";
import { reportPage } from "./report.ts";

export const pages = [importsPage, uploadPreviewPage, importPreviewPage, reportPage];

export const stylesheet = new URL("pages.css", import.meta.url);
