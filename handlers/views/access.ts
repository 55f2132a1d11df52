import { and, eq, inArray } from "drizzle-orm";
import { currentWorkspace, quoted, ToolError } from "svc";
import type { CustomView } from "../../generated/types.ts";
import {
  type ArtifactRow,
  artifacts,
  type Editor,
  isOpenToWorkspace,
  lockArtifact,
  type Viewer,
  visibleArtifact,
} from "../artifacts/index.ts";
import { contentRows, type ViewRow, viewRows } from "./rows.ts";
import { versionOf } from "./versions.ts";

export interface FoundView {
  view: ViewRow;
  artifact: ArtifactRow;
}

export const WITHHELD =
  "This version names an Artifact that the whole workspace no longer sees. Regenerate the view for one without it.";

/** One answer for a view that is hidden, one that never was, and an Artifact of another kind. */
async function found(ctx: Viewer, id: string, finding: Promise<ArtifactRow>): Promise<FoundView> {
  const artifact = await finding.catch((error) => {
    if (!(error instanceof ToolError)) throw error;
  });
  const view = artifact && (await viewRows.find(ctx, artifact.id));
  if (artifact && view) return { view, artifact };
  throw new ToolError("NOT_FOUND", `There is no view ${quoted(id)} that this member may see.`);
}

export const visibleView = (ctx: Viewer, id: string) => found(ctx, id, visibleArtifact(ctx, id));

/** Every change to a view takes its Artifact's lock, so archiving waits its turn too. */
export const lockView = (ctx: Editor, id: string) => found(ctx, id, lockArtifact(ctx, id));

/** A version's HTML, or undefined while it would show an Artifact to someone who may not see it. */
export async function shownContent(ctx: Viewer, versionId: string): Promise<string | undefined> {
  const { html, source_ids } = await contentRows.get(ctx, versionId);
  if (source_ids.length === 0) return html;
  const stillOpen = await ctx.db.$count(
    artifacts,
    and(eq(artifacts.workspace_id, currentWorkspace), inArray(artifacts.id, source_ids), isOpenToWorkspace),
  );
  return stillOpen === source_ids.length ? html : undefined;
}

/** The `recheck` of a tool that answers a view's content. */
export async function recheckView({ data }: { data: { view: CustomView } }, ctx: Viewer): Promise<void> {
  const { view } = await visibleView(ctx, data.view.id);
  if (data.view.content_withheld !== undefined) return;
  const version = await versionOf(ctx, view, data.view.content_version);
  if ((await shownContent(ctx, version.id)) === undefined) throw new ToolError("FORBIDDEN", WITHHELD);
}
