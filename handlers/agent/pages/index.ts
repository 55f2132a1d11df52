import { runPage } from "./run.ts";
import { runsPage } from "./runs.ts";

export const pages = [runsPage, runPage];

export const stylesheet = new URL("pages.css", import.meta.url);
