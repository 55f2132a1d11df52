import { createHash } from "node:crypto";
import { and, eq } from "drizzle-orm";
import { ToolError } from "svc";
import { currentWorkspace } from "svc/internal";
import type { Editor, Viewer } from "../artifacts/index.ts";
import { contentRows, type VersionRow, type ViewRow, versionRows } from "./rows.ts";
import type { Snapshot } from "./scopes/index.ts";
import { versions } from "./tables.ts";

/** A version that is not saved yet. */
export interface Draft {
  snapshot: Snapshot;
  html: string;
  /** Null for a template's. */
  model: string | null;
}

/** By default the latest. */
export async function versionOf({ db }: Viewer, view: ViewRow, number = view.version): Promise<VersionRow> {
  if (number > view.version)
    throw new ToolError("NOT_FOUND", `This view has no version ${number}. Its latest is ${view.version}.`);
  const [version] = await db
    .select()
    .from(versions)
    .where(
      and(
        eq(versions.workspace_id, currentWorkspace),
        eq(versions.custom_view_id, view.id),
        eq(versions.number, number),
      ),
    );
  return version as VersionRow;
}

/** Saves the draft under the number that the view's row already has. */
export async function saveVersion(
  ctx: Editor,
  view: ViewRow,
  { snapshot, html, model }: Draft,
): Promise<void> {
  const { id } = await versionRows.insert(ctx, {
    custom_view_id: view.id,
    number: view.version,
    origin: model !== null ? "ai" : view.version === 1 ? "human" : "remix",
    producing_model: model,
    content_hash: createHash("sha256").update(html).digest("hex"),
    data_hash: snapshot.hash,
    author_user_id: ctx.member.id,
  });
  await contentRows.insert(ctx, {
    id,
    html,
    shipments: snapshot.shipments,
    source_ids: snapshot.report.sourceIds ?? [],
  });
}
