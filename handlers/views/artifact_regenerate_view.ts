import { ToolError } from "svc";
import type { Handler, Recheck } from "../../generated/handlers.ts";
import type { Shipment } from "../../generated/types.ts";
import { assertActive, type Viewer } from "../artifacts/index.ts";
import { assertStillShown, type FoundView, lockView, visibleView } from "./access.ts";
import { fromModel } from "./content/model.ts";
import { fromTemplate } from "./content/template.ts";
import { present } from "./present.ts";
import { modelFor } from "./registries.ts";
import { contentRows, viewRows } from "./rows.ts";
import { type Snapshot, snapshotOf, storedScope } from "./scopes/index.ts";
import { shipmentRows } from "./scopes/shipments.ts";
import { type Draft, saveVersion, versionOf } from "./versions.ts";

/** A model is too slow for a transaction, so it writes beforehand. `draft` is absent if the data was unchanged. */
type Written = { afterVersion: number; draft?: Draft } | undefined;

export const handler: Handler<"artifact_regenerate_view", Written> = {
  async prepare({ id, shipments }, ctx) {
    const model = modelFor(ctx);
    if (!model) return undefined;
    const found = await visibleView(ctx, id);
    if ((await versionOf(ctx, found.view)).origin !== "ai") return undefined;
    const snapshot = await changedData(ctx, found, shipments);
    return {
      afterVersion: found.view.version,
      draft: snapshot && (await fromModel(model, found.view.prompt, snapshot)),
    };
  },

  async commit({ id, shipments }, written, ctx) {
    const found = await lockView(ctx, id);
    // Read under the lock, so that of many calls with the same data one saves it, and none saves older data over newer.
    const snapshot = await changedData(ctx, found, shipments);
    const draft = snapshot && (written ? stillCurrent(written, found) : fromTemplate(snapshot));
    const isOwnData = shipments !== undefined;
    if (!draft) return { ...(await present(ctx, found, { isOwnData })), changed: false };
    const view = await viewRows.update(ctx, found.view.id, { version: found.view.version + 1 });
    await saveVersion(ctx, view, draft);
    return { ...(await present(ctx, { ...found, view }, { isOwnData })), changed: true };
  },
};

/** The view's data, unless its latest version was made from the same. */
async function changedData(
  ctx: Viewer,
  { view, artifact }: FoundView,
  given: Shipment[] | undefined,
): Promise<Snapshot | undefined> {
  assertActive(artifact);
  if (given && view.data_scope !== "shipment_tracking")
    throw new ToolError("INVALID_FIELD", `shipments must be left out for a ${view.data_scope} view.`);
  const latest = await versionOf(ctx, view);
  const shipments = given ? shipmentRows(given) : (await contentRows.get(ctx, latest.id)).shipments;
  const snapshot = await snapshotOf(ctx, storedScope(ctx.catalog, view.data_scope), shipments);
  return snapshot.hash === latest.data_hash ? undefined : snapshot;
}

/** A busy workspace changes while any model writes, so only a version that was saved meanwhile is a conflict. */
function stillCurrent({ afterVersion, draft }: NonNullable<Written>, { view }: FoundView): Draft | undefined {
  if (afterVersion === view.version) return draft;
  throw new ToolError("STATE_CONFLICT", "Another call saved a version of this view meanwhile. Call again.");
}

export const recheck: Recheck<"artifact_regenerate_view"> = ({ input, data }, ctx) =>
  assertStillShown(ctx, data.view, input.shipments !== undefined);
