import { button, type Content, hidden, html, input, select } from "svc/console";
import type { ConsolePage, Visit } from "../../../generated/handlers.ts";
import type { ArtifactKind } from "../../../generated/types.ts";
import { listingTable } from "./listing.ts";
import { artifactOf, breadcrumbs, KINDS } from "./parts.ts";

const KIND_CHOICES = [
  { value: "", label: "Any" },
  ...Object.entries(KINDS).map(([value, label]) => ({ value, label })),
];

export const searchPage: ConsolePage = {
  path: "/files/search",
  async show(page) {
    const { q: query, in: folderId, kind, cursor } = page.query;
    const folder = folderId === undefined ? undefined : await artifactOf(page, folderId);
    const found =
      query !== undefined &&
      (await page.call("artifact_search", {
        query,
        parent_folder_id: folder?.id,
        include_descendants: folder !== undefined,
        lifecycle_state: folder?.lifecycle_state,
        kinds: kind === undefined ? undefined : [kind as ArtifactKind],
        cursor,
      }));
    return {
      title: "Search",
      lead: await breadcrumbs(page, folder?.id ?? null),
      body: [
        searchForm(
          page,
          folder?.id,
          select({ name: "kind", label: "Kind", choices: KIND_CHOICES, value: kind }),
        ),
        found &&
          listingTable(page, found, "Nothing has all of these words.", ({ snippet }) =>
            marked(snippet, query),
          ),
      ],
    };
  },
};

/** With a folder, it searches that and all below it. */
export function searchForm(page: Visit, folderId?: string, more?: Content): Content {
  const label = folderId === undefined ? "Search all files" : "Search this folder";
  const fields = [
    input({ name: "q", label, type: "search", value: page.query.q }),
    folderId && hidden("in", folderId),
    more,
  ];
  return html`<form class="filters" method="get" action="${page.url("/files/search")}" role="search">${fields}${button("Search")}</form>`;
}

/** Marks the query's words where they stand as typed, in any letter case. */
function marked(snippet: string | undefined, query: string): Content {
  const words = query.match(/[\p{L}\p{N}\p{M}]{2,}/gu)?.sort((a, b) => b.length - a.length);
  if (!snippet || !words) return snippet;
  return snippet
    .split(new RegExp(`(${words.join("|")})`, "iu"))
    .map((part, index) => (index % 2 === 1 ? html`<mark>${part}</mark>` : part));
}
