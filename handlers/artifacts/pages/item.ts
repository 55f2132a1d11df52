import { type Content, facts, html, linkButton, notice, panel } from "svc/console";
import type { ConsolePage, Visit } from "../../../generated/handlers.ts";
import type { Artifact, FileFacts } from "../../../generated/types.ts";
import { structured } from "./content/index.ts";
import { editor, replaceText } from "./edit.ts";
import { download, exportButtons } from "./export.ts";
import { folderBody, newFolder, rootBody } from "./folder.ts";
import { takeOver } from "./left-behind.ts";
import { artifactOf, artifactView, fileUrl, localUrl, sizeOf } from "./parts.ts";
import { TAKES_UPLOADS } from "./send-upload.ts";
import { upload } from "./upload.ts";

/** What browsers draw. In an `<img>`, an SVG runs no script and fetches nothing. */
const DRAWABLE = /^image\/(?:png|apng|jpeg|gif|webp|avif|bmp|svg\+xml)$/;

export const rootPage: ConsolePage = {
  path: "/files",
  nav: { label: "Files", group: "Records", order: 50, tool: "artifact_list" },
  upload: TAKES_UPLOADS,
  show: async (page) => ({ title: "Files", body: await rootBody(page) }),
  actions: { newFolder, upload, takeOver },
};

export const itemPage: ConsolePage = {
  path: "/files/:id",
  upload: TAKES_UPLOADS,
  async show(page) {
    const artifact = await artifactOf(page, page.params.id, page.query.revision);
    const { id, kind, file, description } = artifact;
    if (kind === "custom_view") return { redirect: page.url(`/views/${id}`) };
    const about = description && html`<p class="muted">${description}</p>`;
    if (kind === "folder") return artifactView(page, artifact, [about, await folderBody(page, artifact)]);
    if (file) {
      const link = linkButton("Download", fileUrl(page, id, "/download"), "primary");
      return artifactView(page, artifact, [about, await fileBody(page, artifact, file)], link);
    }
    const body = [
      about,
      await earlierNotice(page, artifact),
      structured(page, artifact.canonical_payload ?? {}),
      editor(page, artifact),
    ];
    return artifactView(page, artifact, body, exportButtons(page, artifact));
  },
  actions: { newFolder, upload, replaceText, download },
};

/** The link on a page lasts, and the signed URL is made only when it is followed. */
export const downloadPage: ConsolePage = {
  path: "/files/:id/download",
  async show(page) {
    const { file } = await page.call("artifact_download", {
      artifact_id: page.params.id,
      rendition_id: page.query.rendition,
    });
    return { redirect: localUrl(page, file.url) };
  },
};

async function fileBody(
  page: Visit,
  { id: artifact_id, search_text }: Artifact,
  file: FileFacts,
): Promise<Content> {
  const picture =
    DRAWABLE.test(file.content_type) && (await page.call("artifact_download", { artifact_id })).file;
  return panel(undefined, [
    picture && html`<img class="picture" src="${localUrl(page, picture.url)}" alt="${file.filename}">`,
    facts({
      "File name": file.filename,
      Type: file.content_type,
      Size: sizeOf(file.size_bytes),
      Search: search_text?.status === "pending" ? "Its text is still being read." : search_text?.reason,
      "SHA-256": html`<code>${file.sha256}</code>`,
    }),
  ]);
}

async function earlierNotice(page: Visit, { id, revision_id, base_revision_id }: Artifact): Promise<Content> {
  if (!revision_id || revision_id === base_revision_id) return undefined;
  const { revision } = await page.call("artifact_revision_get", { artifact_id: id, revision_id });
  return notice(
    "info",
    html`This is revision ${revision.number}, an earlier one. <a href="${fileUrl(page, id)}">Read the current one.</a>`,
  );
}
