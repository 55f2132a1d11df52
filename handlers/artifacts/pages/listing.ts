import { badge, type Content, html, pager, table, time, twoLines } from "svc/console";
import { headOf } from "svc/internal";
import type { Visit } from "../../../generated/handlers.ts";
import type { Artifact, ArtifactKind, LifecycleState } from "../../../generated/types.ts";
import { KINDS } from "../kinds.ts";
import { accessBadge, linkTo, sizeOf } from "./parts.ts";

export interface Listing {
  artifacts: Artifact[];
  next_cursor: string | null;
}

const LONGEST_NOTE = 160;
const ALL_BUT_FOLDERS = (Object.keys(KINDS) as ArtifactKind[]).filter((kind) => kind !== "folder");
const MOST_CALLS = 10;

/** Folders come first, and then the rest. The cursor says which of the two lists it continues. */
export async function contentsOf(
  page: Visit,
  parent_folder_id: string | null,
  lifecycle_state: LifecycleState,
): Promise<Listing> {
  const [list, cursor] = page.query.cursor?.split(".") ?? ["folders"];
  const next = async (name: string, kinds: ArtifactKind[]): Promise<Listing> => {
    const filter = { parent_folder_id, lifecycle_state, kinds, cursor: list === name ? cursor : undefined };
    const { artifacts, next_cursor } = await page.call("artifact_list", filter);
    return { artifacts, next_cursor: next_cursor && `${name}.${next_cursor}` };
  };
  const folders = list === "folders" ? await next("folders", ["folder"]) : undefined;
  if (folders?.next_cursor) return folders;
  const rest = await next("rest", ALL_BUT_FOLDERS);
  return { ...rest, artifacts: [...(folders?.artifacts ?? []), ...rest.artifacts] };
}

/** The tool has no filter for what others own, so pages that hold only the member's own are passed over. */
export async function sharedWithMe(page: Visit): Promise<Listing> {
  let { cursor } = page.query;
  for (let calls = 1; ; calls++) {
    const { artifacts, next_cursor } = await page.call("artifact_list", {
      visibility_label: "shared",
      cursor,
    });
    const theirs = artifacts.filter(({ owner_user_id }) => owner_user_id !== page.member.id);
    if (theirs.length > 0 || next_cursor === null || calls === MOST_CALLS)
      return { artifacts: theirs, next_cursor };
    cursor = next_cursor;
  }
}

function descriptionOf({ description }: Artifact): Content {
  return description && description.length > LONGEST_NOTE
    ? `${headOf(description, LONGEST_NOTE)}…`
    : description;
}

export function listingTable(page: Visit, listing: Listing, ifEmpty: string, note = descriptionOf): Content {
  const name = (artifact: Artifact) => [
    artifact.kind === "folder" ? html`<strong>${linkTo(page, artifact)}</strong>` : linkTo(page, artifact),
    artifact.category && [" ", badge(artifact.category)],
    artifact.signature && [" ", badge("signed", "good")],
  ];
  return [
    table(
      listing.artifacts,
      [
        { label: "Name", cell: (artifact) => twoLines(name(artifact), note(artifact)) },
        { label: "Kind", cell: ({ kind, file }) => [KINDS[kind], file && `, ${sizeOf(file.size_bytes)}`] },
        { label: "Access", cell: accessBadge },
        { label: "Changed", cell: ({ updated_at }) => time(updated_at) },
      ],
      ifEmpty,
    ),
    pager(page, listing.next_cursor),
  ];
}
