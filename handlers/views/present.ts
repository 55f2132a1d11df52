import { headOf } from "svc/internal";
import type { CustomView } from "../../generated/types.ts";
import { type Caller, contentFor, type FoundView } from "./access.ts";
import { versionOf } from "./versions.ts";

const PROMPT_EXCERPT = 300;

/** As a list shows it. */
export function summaryOf({ view, artifact }: FoundView): CustomView {
  const { id, data_scope, placement, version, published_version } = view;
  const activeStatus = published_version === null ? "draft" : "published";
  return {
    id,
    name: artifact.title,
    prompt_excerpt: headOf(view.prompt, PROMPT_EXCERPT),
    data_scope,
    status: artifact.lifecycle_state === "archived" ? "archived" : activeStatus,
    locked: artifact.is_locked,
    placement,
    version,
    published_version,
    owner_user_id: artifact.owner_user_id,
    created_at: artifact.created_at,
    updated_at: new Date(
      Math.max(Date.parse(view.updated_at), Date.parse(artifact.updated_at)),
    ).toISOString(),
  };
}

/** With the content of this version, or else the latest. */
export async function present(
  ctx: Caller,
  found: FoundView,
  { number, isOwnData }: { number?: number; isOwnData?: boolean },
): Promise<{ view: CustomView }> {
  const version = await versionOf(ctx, found.view, number);
  return {
    view: {
      ...summaryOf(found),
      content_version: version.number,
      origin: version.origin,
      producing_model: version.producing_model,
      content_hash: version.content_hash,
      ...(await contentFor(ctx, found.view, version, isOwnData)),
    },
  };
}
