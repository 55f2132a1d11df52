// Each page under a list carries the address that it was reached from, so going back finds the same filters and page.
import { type PageRequest, type Query, withQuery } from "../page.ts";

const BACK = "back";
export const INDEX_PATH = "/records";

export interface Place {
  path: string;
  query: Query;
}

/** A link to `path` that leads back to `from`. */
export const urlFrom = (page: PageRequest, from: Place | undefined, path: string, query: Query = {}) =>
  page.url(path, { ...query, [BACK]: from && withQuery(from.path, from.query) });

/** Only a plain path is taken, so that no link can lead out of the workspace. */
export function backOf({ query }: Pick<Place, "query">): Place | undefined {
  const [, path, search] = /^((?:\/[\w-]+)+)(?:\?(.*))?$/s.exec(query[BACK] ?? "") ?? [];
  return path === undefined ? undefined : { path, query: Object.fromEntries(new URLSearchParams(search)) };
}

export const urlOf = (page: PageRequest, { path, query }: Place) => page.url(path, query);
