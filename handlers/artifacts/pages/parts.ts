import { ToolError } from "svc";
import { badge, type Content, facts, type Html, html, notice, tabs, time, type View } from "svc/console";
import { isUuid } from "svc/internal";
import type { Visit } from "../../../generated/handlers.ts";
import type { Artifact } from "../../../generated/types.ts";
import { noSuchArtifact } from "../access/visibility.ts";
import { KINDS } from "../kinds.ts";

const ACCESS = {
  workspace: ["Everyone", "neutral"],
  shared: ["Shared", "info"],
  private: ["Only you", "warn"],
} as const;
/** Each one costs a call, and folders nest without limit. */
const MOST_CRUMBS = 8;

export const accessBadge = ({ visibility_label: label }: Artifact) =>
  badge(ACCESS[label][0], ACCESS[label][1]);

/** Null is the root. */
export const fileUrl = (page: Visit, id: string | null, part = "") =>
  page.url(id === null ? "/files" : `/files/${id}${part}`);

export const linkTo = (page: Visit, { id, title }: Artifact) =>
  html`<a class="file-name" href="${fileUrl(page, id)}">${title}</a>`;

/** A signed URL as a path, since the console may be open under another name than the server's public one. */
export const localUrl = (page: Visit, url: string) => url.slice(new URL(page.publicUrl).origin.length);

export async function artifactOf(page: Visit, id = page.params.id, revision_id?: string): Promise<Artifact> {
  if (!isUuid(id)) throw noSuchArtifact(id ?? "");
  return (await page.call("artifact_get", { artifact_id: id, revision_id })).artifact;
}

/** Undefined for one that has gone out of sight since it was named. */
export function artifactIfVisible(page: Visit, id: string): Promise<Artifact | undefined> {
  return artifactOf(page, id).catch((error) => {
    if (error instanceof ToolError && error.code === "NOT_FOUND") return undefined;
    throw error;
  });
}

/** The root, and the folders down to this one. */
export async function breadcrumbs(
  page: Visit,
  folderId: string | null,
  urlOf = (id: string | null) => fileUrl(page, id),
): Promise<Html> {
  const links: Html[] = [];
  for (let id = folderId; id !== null && links.length <= MOST_CRUMBS; ) {
    const folder = await artifactIfVisible(page, id);
    if (!folder) break;
    links.unshift(html`<a href="${urlOf(id)}">${links.length === MOST_CRUMBS ? "…" : folder.title}</a>`);
    id = folder.parent_folder_id;
  }
  return html`<span class="crumbs" role="navigation" aria-label="Folders"><a href="${urlOf(null)}">Files</a>${links}</span>`;
}

/** What every page about one Artifact has around its own body. */
export async function artifactView(
  page: Visit,
  artifact: Artifact,
  body: Content,
  buttons?: Content,
): Promise<View> {
  const { id, kind, signature, expires_at } = artifact;
  const tab = (label: string, part: string) => ({
    label,
    href: fileUrl(page, id, part),
    isCurrent: page.path === `/files/${page.params.id}${part}`,
  });
  const sections = [tab(KINDS[kind], ""), tab("History", "/history"), tab("Manage", "/manage")];
  return {
    title: artifact.title,
    lead: [
      await breadcrumbs(page, artifact.parent_folder_id),
      accessBadge(artifact),
      " ",
      artifact.category && badge(artifact.category),
    ],
    buttons,
    body: [
      tabs(sections),
      artifact.lifecycle_state === "archived" &&
        notice("warn", "This is archived. It can be restored under Manage."),
      expires_at !== null && notice("warn", html`This is temporary, and is deleted at ${time(expires_at)}.`),
      signature &&
        notice(
          "good",
          html`Signed by ${signature.signer_email} at ${time(signature.signed_at)}. Its content is final.`,
        ),
      body,
    ],
  };
}

/** What only a developer or an auditor asks for, folded away. */
export function technicalDetails(values: Record<string, string | undefined>): Content {
  const shown = Object.entries(values).map(([label, value]) => [label, value && html`<code>${value}</code>`]);
  return html`<details class="technical"><summary>Technical details</summary>${facts(Object.fromEntries(shown))}</details>`;
}

export function sizeOf(bytes: number): string {
  if (bytes < 1024) return `${bytes} bytes`;
  return bytes < 2 ** 20 ? `${Math.round(bytes / 1024)} KB` : `${(bytes / 2 ** 20).toFixed(1)} MB`;
}
