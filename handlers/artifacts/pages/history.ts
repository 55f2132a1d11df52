import { type Content, html, pager, table, time } from "svc/console";
import type { ConsolePage, Visit } from "../../../generated/handlers.ts";
import type { Artifact, RelationType } from "../../../generated/types.ts";
import { recordHistory } from "../../workspace/index.ts";
import { artifactIfVisible, artifactOf, artifactView, fileUrl, linkTo, sizeOf } from "./parts.ts";

const RELATIONS_A_PAGE = 20;

/** How each reads from its start, and from its end. */
const RELATIONS: Record<RelationType, [outbound: string, inbound: string]> = {
  derived_from: ["Copied from", "Original of"],
  converted_from: ["Converted from", "Converted to"],
  exported_from: ["Exported from", "Exported to"],
  template_of: ["Template of", "Has the template"],
  instantiated_from: ["Made from", "Used to make"],
  source_for: ["Source for", "Draws on"],
  published_from: ["Published from", "Published as"],
  supersedes: ["Supersedes", "Superseded by"],
};

export const historyPage: ConsolePage = {
  path: "/files/:id/history",
  async show(page) {
    const artifact = await artifactOf(page, page.params.id, page.query.revision);
    const section = (title: string, body: Content) =>
      body && html`<section class="stack"><h2>${title}</h2>${body}</section>`;
    return artifactView(page, artifact, [
      section("Versions", artifact.base_revision_id && (await revisions(page, artifact))),
      section("Exports", renditions(page, artifact)),
      section("Related", await relations(page, artifact)),
      await recordHistory(page, artifact.id),
    ]);
  },
};

async function revisions(page: Visit, { id, base_revision_id }: Artifact): Promise<Content> {
  const { revisions, next_cursor } = await page.call("artifact_revision_list", {
    artifact_id: id,
    cursor: page.query.cursor,
  });
  return [
    table(
      revisions,
      [
        {
          label: "Version",
          cell: (revision) =>
            html`<a href="${page.url(`/files/${id}`, { revision: revision.id === base_revision_id ? undefined : revision.id })}">Version ${revision.number}</a>`,
        },
        {
          label: "Change",
          cell: ({ summary, operation_type }) => summary ?? (operation_type ? "Edited" : "Created"),
        },
        { label: "By", cell: ({ author_email }) => author_email },
        { label: "When", cell: ({ created_at }) => time(created_at) },
      ],
      "None.",
    ),
    pager(page, next_cursor),
  ];
}

function renditions(page: Visit, { id, renditions = [] }: Artifact): Content {
  if (renditions.length === 0) return undefined;
  const urlOf = (rendition: string) => page.url(`/files/${id}/download`, { rendition });
  return table(
    renditions,
    [
      {
        label: "File",
        cell: (rendition) => html`<a href="${urlOf(rendition.id)}">${rendition.file.filename}</a>`,
      },
      { label: "Size", cell: ({ file }) => sizeOf(file.size_bytes) },
      { label: "Made", cell: ({ created_at }) => time(created_at) },
    ],
    "None.",
  );
}

async function relations(page: Visit, { id }: Artifact): Promise<Content> {
  const filter = { artifact_id: id, limit: RELATIONS_A_PAGE, cursor: page.query.related };
  const { relations, next_cursor } = await page.call("artifact_relation_list", filter);
  const rows: { words: string; other: Artifact }[] = [];
  for (const { from_artifact_id: from, to_artifact_id: to, relation_type } of relations) {
    const other = await artifactIfVisible(page, from === id ? to : from);
    if (other) rows.push({ words: RELATIONS[relation_type][from === id ? 0 : 1], other });
  }
  if (rows.length === 0 && !next_cursor) return undefined;
  const columns = [
    { label: "Relation", cell: ({ words }: (typeof rows)[number]) => words },
    { label: "File", cell: ({ other }: (typeof rows)[number]) => linkTo(page, other) },
  ];
  return [
    table(rows, columns, "Nothing is related to it."),
    next_cursor && html`<a href="${fileUrl(page, id, `/history?related=${next_cursor}`)}">More relations</a>`,
  ];
}
