import { and, eq, inArray, isNotNull, isNull, type SQL, type SQLWrapper, sql } from "drizzle-orm";
import { currentWorkspace } from "svc/internal";
import type {
  ArtifactKind,
  ArtifactScope,
  LifecycleState,
  RetentionClass,
  VisibilityLabel,
} from "../../generated/types.ts";
import { isVisible, type Viewer } from "./access/visibility.ts";
import { artifacts, grants } from "./tables.ts";

/** What lists and searches share. An absent member filters nothing. */
export interface ArtifactFilters {
  parent_folder_id?: string | null;
  kinds?: ArtifactKind[];
  category?: string;
  origin_svc_id?: string;
  owner_user_id?: string;
  lifecycle_state?: LifecycleState;
  retention_class?: RetentionClass;
  scope?: ArtifactScope;
  visibility_label?: VisibilityLabel;
}

export const EXACT = [
  "category",
  "origin_svc_id",
  "owner_user_id",
  "lifecycle_state",
  "retention_class",
] as const;

/** Whether the restricted Artifact `root` is for several members, or for one. */
export function hasAudience(root: SQLWrapper, label: "shared" | "private"): SQL {
  return sql`(select count(*) from ${grants}
    where ${grants.workspace_id} = ${currentWorkspace} and ${grants.artifact_id} = ${root}) ${sql.raw(label === "shared" ? ">" : "=")} 1`;
}

function hasLabel(label: VisibilityLabel): SQL {
  const root = artifacts.access_root_id;
  return label === "workspace" ? isNull(root) : (and(isNotNull(root), hasAudience(root, label)) as SQL);
}

/** The Artifacts that the member sees and that fit the filters. */
export function visibleAndMatching(ctx: Viewer, filters: ArtifactFilters): SQL {
  const { parent_folder_id: folder, kinds, scope, visibility_label } = filters;
  return and(
    isVisible(ctx),
    ...EXACT.map((name) =>
      filters[name] === undefined ? undefined : sql`${artifacts[name]} = ${filters[name]}`,
    ),
    folder === null ? isNull(artifacts.parent_folder_id) : undefined,
    folder ? eq(artifacts.parent_folder_id, folder) : undefined,
    kinds && inArray(artifacts.kind, kinds),
    scope === "mine" ? eq(artifacts.owner_user_id, ctx.member.id) : undefined,
    scope === "workspace" ? hasLabel("workspace") : undefined,
    visibility_label && hasLabel(visibility_label),
  ) as SQL;
}
