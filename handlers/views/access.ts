import { and, eq, inArray } from "drizzle-orm";
import { type Member, type ReadContext, ToolError } from "svc";
import { currentWorkspace, listOf, quoted } from "svc/internal";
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
import { contentRows, type VersionRow, type ViewRow, viewRows } from "./rows.ts";
import { findScope, switchedOff } from "./scopes/index.ts";
import { versionOf } from "./versions.ts";

export type Caller = Viewer & Pick<ReadContext<never, Member>, "mayCall">;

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

/**
 * A version's HTML for this caller, or why they do not get it. A view must not be a way around the scopes of its
 * data, so only an owner's approval shows it to a caller who lacks them. `isOwnData` is for a call that supplied
 * all the data itself.
 */
export async function contentFor(
  ctx: Caller,
  view: ViewRow,
  version: VersionRow,
  isOwnData = false,
): Promise<Pick<CustomView, "content" | "content_withheld">> {
  const scope = findScope(ctx.catalog, view.data_scope);
  if (!scope) return { content_withheld: switchedOff(view.data_scope) };
  const isPublishedToCaller = version.published_at !== null && ctx.mayCall("artifact_get_view");
  const lacking = scope.readers.filter((tool) => !ctx.mayCall(tool));
  if (lacking.length > 0 && !isPublishedToCaller && !isOwnData) {
    const scopes = listOf(
      lacking.flatMap((tool) => ctx.catalog.tools.get(tool)?.scope ?? []),
      "and",
    );
    return {
      content_withheld: `Reading this view's data takes ${scopes}, which this caller lacks. A published version takes only files.views.read.`,
    };
  }
  const content = await shownContent(ctx, version.id);
  return content === undefined ? { content_withheld: WITHHELD } : { content };
}

/** For the `recheck` of a tool that answers a view's content. */
export async function assertStillShown(ctx: Caller, shown: CustomView, isOwnData = false): Promise<void> {
  const { view } = await visibleView(ctx, shown.id);
  if (shown.content_withheld !== undefined) return;
  const version = await versionOf(ctx, view, shown.content_version);
  const { content_withheld } = await contentFor(ctx, view, version, isOwnData);
  if (content_withheld !== undefined) throw new ToolError("FORBIDDEN", content_withheld);
}
