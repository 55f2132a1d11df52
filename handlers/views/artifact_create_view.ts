import { headOf } from "svc/internal";
import type { Handler, Recheck } from "../../generated/handlers.ts";
import { createArtifact } from "../artifacts/index.ts";
import { assertStillShown } from "./access.ts";
import { fromModel } from "./content/model.ts";
import { fromTemplate } from "./content/template.ts";
import { present } from "./present.ts";
import { modelFor } from "./registries.ts";
import { type ViewRow, viewRows } from "./rows.ts";
import { scopeFor } from "./scopes/choose.ts";
import { requestedScope, servedScopes, snapshotOf } from "./scopes/index.ts";
import { type Draft, saveVersion } from "./versions.ts";

const LONGEST_DEFAULT_NAME = 80;

/** A new shipment view has no rows, so it shows nothing but what its maker sent. */
const startsEmpty = ({ data_scope }: Pick<ViewRow, "data_scope">) => data_scope === "shipment_tracking";

export const handler: Handler<"artifact_create_view", Draft> = {
  async prepare({ prompt, name = "", data_scope, use_template }, ctx) {
    const scope = requestedScope(
      ctx.catalog,
      data_scope ?? scopeFor(`${name} ${prompt}`, servedScopes(ctx.catalog)),
    );
    const { module } = scope;
    if (module && !ctx.mayUse(module))
      throw ctx.error(
        "FORBIDDEN",
        `A ${scope.name} view needs the ${module} module, which this member lacks. Name another data_scope, or ask an owner.`,
      );
    const snapshot = await snapshotOf(ctx, scope, []);
    const model = modelFor(ctx);
    return model && !use_template ? fromModel(model, prompt, snapshot) : fromTemplate(snapshot);
  },

  async commit({ prompt, name }, draft, ctx) {
    const { scope } = draft.snapshot;
    const artifact = await createArtifact(ctx, {
      kind: "custom_view",
      title: name?.trim() || startOf(prompt) || scope.heading,
      description: prompt,
      folder: null,
      modules: scope.module ? ["views", scope.module] : ["views"],
      is_locked: true,
      owner_user_id: ctx.member.id,
      origin_svc_id: ctx.run?.originId,
    });
    const view = await viewRows.insert(ctx, { id: artifact.id, prompt, data_scope: scope.name, version: 1 });
    await saveVersion(ctx, view, draft);
    return present(ctx, { view, artifact }, { isOwnData: startsEmpty(view) });
  },
};

function startOf(prompt: string): string {
  const line = prompt.trim().replace(/\s+/g, " ");
  return line.length > LONGEST_DEFAULT_NAME ? `${headOf(line, LONGEST_DEFAULT_NAME).trimEnd()}…` : line;
}

export const recheck: Recheck<"artifact_create_view"> = ({ data }, ctx) =>
  assertStillShown(ctx, data.view, startsEmpty(data.view));
