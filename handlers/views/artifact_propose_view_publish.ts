import { consolePath } from "svc";
import { quoted } from "svc/internal";
import type { Handler } from "../../generated/handlers.ts";
import { artifactRows, assertActive, assertAnOwnerSees } from "../artifacts/index.ts";
import { lockView, shownContent, visibleView, WITHHELD } from "./access.ts";
import { summaryOf } from "./present.ts";
import { versionRows, viewRows } from "./rows.ts";
import { storedScope } from "./scopes/index.ts";
import { versionOf } from "./versions.ts";

export const handler: Handler<"artifact_propose_view_publish"> = {
  async describe({ id }, ctx) {
    const { view, artifact } = await visibleView(ctx, id);
    assertActive(artifact);
    const { heading } = storedScope(ctx.catalog, view.data_scope);
    if (view.published_version === view.version)
      throw ctx.error("STATE_CONFLICT", `Version ${view.version} is the latest, and is published already.`);
    const version = await versionOf(ctx, view);
    if ((await shownContent(ctx, version.id)) === undefined) throw ctx.error("STATE_CONFLICT", WITHHELD);
    await assertAnOwnerSees(ctx, artifact);
    const url = `${ctx.settings.publicUrl}${consolePath(ctx.workspace.org, `/views/${view.id}`)}?version=${version.number}`;
    // A card is kept for good, so it links to the content, which may later have to be withheld.
    return {
      summary: `Publish the view ${quoted(artifact.title)}, version ${version.number}`,
      preview: [
        { label: "Where to see it", text: url },
        { label: "Data", text: heading },
        { label: "Made by", text: version.producing_model ?? "The built-in template" },
        { label: "Content hash", text: version.content_hash },
      ],
      restsOn: { "The view's version": version.number },
      modules: artifact.modules,
    };
  },

  async execute({ id }, ctx) {
    const { view } = await lockView(ctx, id);
    await versionRows.update(ctx, (await versionOf(ctx, view)).id, {
      published_at: new Date().toISOString(),
    });
    return {
      view: summaryOf({
        view: await viewRows.update(ctx, view.id, { published_version: view.version }),
        artifact: await artifactRows.update(ctx, view.id, { is_locked: false }),
      }),
    };
  },
};
