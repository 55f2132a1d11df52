import { type Row, rowsOf } from "svc";
import { contents, versions, views } from "./tables.ts";

export type ViewRow = Row<typeof views>;
export type VersionRow = Row<typeof versions>;

/** These check no access. A tool starts from `visibleView` or `lockView`. */
export const viewRows = rowsOf(views, { noun: "view" });
export const versionRows = rowsOf(versions, { noun: "version" });
export const contentRows = rowsOf(contents, { noun: "version" });
