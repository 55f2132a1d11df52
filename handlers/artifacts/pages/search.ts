import { button, type Content, hidden, html, input, select } from "svc/console";
import type { ConsolePage, Visit } from "../../../generated/handlers.ts";
import type { ArtifactKind } from "../../../generated/types.ts";
import { KINDS } from "../kinds.ts";
import { listingTable } from "./listing.ts";
import { artifactOf, breadcrumbs } from "./parts.ts";

const KIND_CHOICES = [
  { value: "", label: "Any" },
  ...Object.entries(KINDS).map(([value, label]) => ({ value, label })),
];

const STATE_CHOICES = [
  { value: "", label: "Current files" },
  { value: "archived", label: "Archived files" },
];

export const searchPage: ConsolePage = {
  path: "/files/search",
  async show(page) {
    const { q: query, in: folderId, kind, cursor } = page.query;
    const folder = folderId === undefined ? undefined : await artifactOf(page, folderId);
    const isArchived = page.query.show === "archived" || folder?.lifecycle_state === "archived";
    const search = {
      query,
      parent_folder_id: folder?.id,
      include_descendants: folder !== undefined,
      kinds: kind === undefined ? undefined : [kind as ArtifactKind],
    };
    const found =
      query !== undefined &&
      (await page.call("artifact_search", {
        ...search,
        lifecycle_state: isArchived ? "archived" : "active",
        cursor,
      }));
    const inArchive =
      found &&
      !isArchived &&
      (await page.call("artifact_search", { ...search, lifecycle_state: "archived", limit: 1 }));
    const archiveUrl = page.url(page.path, { ...page.query, show: "archived", cursor: undefined });
    return {
      title: "Search",
      lead: await breadcrumbs(page, folder?.id ?? null),
      body: [
        form(page, folder?.id, folder ? "Search this folder" : "Search all files", [
          select({ name: "kind", label: "Kind", choices: KIND_CHOICES, value: kind }),
          select({
            name: "show",
            label: "Among",
            choices: STATE_CHOICES,
            value: isArchived ? "archived" : "",
          }),
        ]),
        found &&
          listingTable(
            page,
            found,
            `No ${isArchived ? "archived" : "current"} file has all of these words.`,
            ({ snippet }) => marked(snippet, query),
          ),
        inArchive &&
          inArchive.artifacts.length > 0 &&
          html`<p><a href="${archiveUrl}">Show the archived files that match</a></p>`,
      ],
    };
  },
};

/** With a folder, it searches that and all below it. */
export function searchForm(page: Visit, folderId: string | undefined, isArchived: boolean): Content {
  const label = folderId ? "Search this folder" : `Search ${isArchived ? "archived" : "all"} files`;
  return form(page, folderId, label, isArchived && hidden("show", "archived"));
}

function form(page: Visit, folderId: string | undefined, label: string, more: Content): Content {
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
