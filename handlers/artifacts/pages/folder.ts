import {
  button,
  type Content,
  checkboxes,
  type Form,
  html,
  input,
  linkButton,
  panel,
  type Redirect,
  tabs,
} from "svc/console";
import type { Visit } from "../../../generated/handlers.ts";
import type { Artifact } from "../../../generated/types.ts";
import { leftBehindBody } from "./left-behind.ts";
import { contentsOf, listingTable, sharedWithMe } from "./listing.ts";
import { fileUrl } from "./parts.ts";
import { searchForm } from "./search.ts";

const FILTERS = { "": "Folders", mine: "Mine", shared: "Shared with me", archived: "Archived" };

export async function rootBody(page: Visit): Promise<Content> {
  const { show = "", cursor } = page.query;
  const filters = page.mayCall("artifact_take_over") ? { ...FILTERS, left: "Left behind" } : FILTERS;
  const links = tabs(
    Object.entries(filters).map(([name, label]) => ({
      label,
      href: page.url("/files", { show: name || undefined }),
      isCurrent: show === name,
    })),
  );
  if (show === "left") return [links, await leftBehindBody(page)];
  if (show === "shared")
    return [links, listingTable(page, await sharedWithMe(page), "Nothing is shared with you.")];
  if (show !== "mine" && show !== "archived") return [links, await folderBody(page, null)];
  const filter = show === "mine" ? ({ scope: "mine" } as const) : ({ lifecycle_state: "archived" } as const);
  return [
    links,
    searchForm(page, undefined, show === "archived"),
    listingTable(page, await page.call("artifact_list", { ...filter, cursor }), "Nothing is here."),
  ];
}

/** Null is the root. */
export async function folderBody(page: Visit, folder: Artifact | null): Promise<Content> {
  const state = folder?.lifecycle_state ?? "active";
  const mayAdd = state === "active" && page.mayCall("artifact_create");
  return [
    searchForm(page, folder?.id, state === "archived"),
    listingTable(page, await contentsOf(page, folder?.id ?? null, state), "This folder is empty."),
    mayAdd && html`<div class="columns wide">${uploadForm(page)}${newFolderForm(page)}</div>`,
  ];
}

export function newDocumentButton(page: Visit, folder: Artifact | null): Content {
  const mayAdd = folder?.lifecycle_state !== "archived" && page.mayCall("artifact_create");
  return mayAdd && linkButton("New document", page.url("/files/new", { in: folder?.id }), "primary");
}

export function onlyMe(typed?: Form): Content {
  return checkboxes({
    name: "access",
    label: "Who sees it",
    choices: [{ value: "restricted", label: "Only me, until I share it" }],
    checked: typed?.all("access") ?? [],
  });
}

const typedFor = ({ refused }: Visit, action: string) =>
  refused?.action === action ? refused.form : undefined;

export const inheritanceOf = (form: Form) => (form.has("access") ? "restricted" : "inherit");

function uploadForm(page: Visit): Content {
  const file = input({ name: "file", label: "File", type: "file", hint: "Up to 100 MB.", isRequired: true });
  const fields = [file, onlyMe(typedFor(page, "upload")), button("Upload")];
  return panel("Upload", page.form("upload", fields, { className: "stack", hasFile: true }));
}

function newFolderForm(page: Visit): Content {
  const title = input({
    name: "title",
    label: "Name",
    isRequired: true,
    value: page.refused?.form.text("title"),
  });
  const fields = [title, onlyMe(typedFor(page, "newFolder")), button("Create folder")];
  return panel("New folder", page.form("newFolder", fields, { className: "stack" }));
}

export async function newFolder(page: Visit, form: Form): Promise<Redirect> {
  const { artifact } = await page.call("artifact_create", {
    kind: "folder",
    title: form.text("title").trim(),
    parent_folder_id: page.params.id,
    inheritance_mode: inheritanceOf(form),
  });
  return { redirect: fileUrl(page, artifact.id), notice: "The folder is ready." };
}
