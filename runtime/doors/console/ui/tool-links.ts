import type { Content } from "../html.ts";
import type { PageRequest, Query } from "../page.ts";
import { linkButton } from "./display.ts";

/** The query parameter that makes a read's page run the read at once. */
export const RUN = "_run";
/** The query parameter that names the page to which a tool's page links back. */
export const BACK = "_back";

/** Servers limit a URL's length, so a longer value is not prefilled. Its blank field then changes nothing. */
const LONGEST_PREFILL = 1500;

type Linking = Pick<PageRequest, "url" | "path" | "mayCall">;
type Values = Record<string, unknown>;

/** A tool's form, with these values filled in. Null and undefined fill in nothing. */
export function toolUrl(page: Pick<Linking, "url">, tool: string, values: Values = {}): string {
  const texts = Object.entries(values)
    .filter(([, value]) => value !== null && value !== undefined)
    .map(([name, value]) => [name, typeof value === "string" ? value : JSON.stringify(value)] as const)
    .filter(([, text]) => encodeURIComponent(text.toWellFormed()).length <= LONGEST_PREFILL);
  return page.url(`/tools/${tool}`, Object.fromEntries(texts));
}

/** A read's page with its results already shown. */
export function toolResultsUrl(page: Pick<Linking, "url">, tool: string, values: Values = {}): string {
  return toolUrl(page, tool, { ...values, [RUN]: "1" });
}

/** A button to a tool's form and back again, or nothing if the member may not call the tool. */
export function toolButton(
  page: Linking,
  label: string,
  tool: string,
  values: Values = {},
  style: "primary" | "small" = "small",
): Content {
  return (
    page.mayCall(tool) && linkButton(label, toolUrl(page, tool, { ...values, [BACK]: page.path }), style)
  );
}

type Placing = Pick<PageRequest, "url" | "pathOf" | "catalog" | "mayCall">;

function urlOf(page: Placing, name: string, reader: "get" | "list", rest: string, query?: Query) {
  const [id = "", resource] =
    Object.entries(page.catalog.resources).find(([key, { noun }]) => key === name || noun === name) ?? [];
  const [path, tool] = [page.pathOf(id), resource?.operations[reader]?.tool];
  return path && tool && page.mayCall(tool) ? page.url(path + rest, query) : undefined;
}

/** A resource's list, by its noun or as `module.noun`. It is undefined for a member who may not open it. */
export const listUrl = (page: Placing, resource: string, query?: Query) =>
  urlOf(page, resource, "list", "", query);

/** The page of one of a resource's records, or undefined for a member who may not open it. */
export const recordUrl = (page: Placing, resource: string, id: string) =>
  urlOf(page, resource, "get", `/${encodeURIComponent(id)}`);

/** A button to a record's history, or nothing if the member may not read the history. */
export function historyButton(page: Omit<Linking, "path">, record_id: string): Content {
  return (
    page.mayCall("change_list_in_words") &&
    linkButton("History", page.url("/activity/changes", { record_id }), "small")
  );
}
