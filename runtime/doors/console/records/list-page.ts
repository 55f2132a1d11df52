import { ToolError } from "../../../errors/tool-error.ts";
import { capitalised } from "../../../text/phrases.ts";
import { type Content, html } from "../html.ts";
import type { PageRequest, Redirect, View } from "../page.ts";
import { linkButton, pager } from "../ui/display.ts";
import { urlFrom } from "./back.ts";
import type { Directory } from "./directory.ts";
import { type Field, nameOf } from "./field.ts";
import { type Filtering, filterForm, filteringOf } from "./filters.ts";
import { callFor, isOffered, type Kind, type Listing, linkTo, rowsOf } from "./kind.ts";
import { recordTable } from "./table.ts";

export async function showList(directory: Directory, kind: Kind): Promise<View | Redirect> {
  const { page } = directory;
  const { one, many } = kind.labels;
  const filtering = await filteringOf(directory, kind);
  const { input, order, isNarrowed } = filtering;
  const { cursor, ...firstPage } = page.query;
  const found =
    input &&
    (await rowsOf(page, kind, { ...input, order, cursor }).catch((error) => {
      if (cursor && error instanceof ToolError && error.message.startsWith("cursor ")) return null;
      throw error;
    }));
  if (found === null || (cursor && found?.rows.length === 0))
    return { redirect: page.url(page.path, firstPage) };
  const ifEmpty = isNarrowed ? `No ${one} matches.` : `No ${many} yet.`;
  const heading = (field: Field) => sortLink(page, kind.list as Listing, field, order);
  return {
    title: capitalised(many),
    buttons: buttons(page, kind, filtering),
    body: [
      await filterForm(directory, kind, filtering),
      found && (await recordTable(directory, kind, found.rows, { columns: kind.columns, ifEmpty, heading })),
      found && pager(page, found.cursor),
    ],
  };
}

function buttons(page: PageRequest, kind: Kind, { entries, input, isNarrowed }: Filtering): Content {
  const { create, exportTool, path } = kind;
  const references = entries.filter(({ field, value }) => field.type === "reference" && value);
  const starts = Object.fromEntries(references.map(({ field, value }) => [nameOf(field), value as string]));
  // A list with a handler of its own may have filters that its export lacks.
  const exported = page.catalog.tools.get(exportTool ?? "")?.input.properties?.where?.properties ?? {};
  const isExportNarrowed = isNarrowed && Object.keys(input ?? {}).every((name) => name in exported);
  const exportUrl = page.url(`${path}/export`, isExportNarrowed ? { ...page.query, cursor: undefined } : {});
  return [
    kind.links?.map((link) => linkTo(page, link)),
    input &&
      exportTool &&
      page.mayCall(exportTool) &&
      linkButton(isExportNarrowed ? "Export these" : "Export all", exportUrl),
    isOffered(page, create) &&
      linkButton(create.label, urlFrom(page, page, `${path}/new`, starts), "primary"),
  ];
}

function sortLink(page: PageRequest, { orders }: Listing, field: Field, current: string | undefined) {
  const [name] = [...orders].find(([, one]) => nameOf(one) === nameOf(field)) ?? [];
  if (name === undefined) return undefined;
  const sorted = current === name ? "ascending" : current === `-${name}` ? "descending" : undefined;
  const isReversed = sorted ? sorted === "ascending" : field.type !== "text" && field.type !== "choice";
  const href = page.url(page.path, {
    ...page.query,
    cursor: undefined,
    order: isReversed ? `-${name}` : name,
  });
  return { heading: html`<a class="sort" href="${href}">${field.label}</a>`, sorted } as const;
}

/** Downloads what the list's filters keep, on all of its pages. */
export async function exportList(directory: Directory, kind: Kind): Promise<Redirect> {
  const { page } = directory;
  if (!kind.exportTool) throw new ToolError("NOT_FOUND", "There is no such page.");
  const { input } = await filteringOf(directory, kind);
  if (!input) return { redirect: page.url(kind.path as string, page.query) };
  const hasMoney = kind.fields.some(({ type }) => type === "money");
  const { file } = await callFor(page, kind, kind.exportTool, {
    where: input,
    ...(hasMoney && { amounts: "main_unit" }),
  });
  return { redirect: (file as { url: string }).url };
}
