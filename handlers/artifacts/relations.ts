import type { Row } from "svc";
import type { ArtifactRelation } from "../../generated/types.ts";
import { assertVisible, type Viewer } from "./access/visibility.ts";
import type { relations } from "./tables.ts";

export const presentRelation = ({ updated_at: _, ...relation }: Row<typeof relations>): ArtifactRelation =>
  relation;

export const assertEndsVisible = (
  ctx: Viewer,
  shown: Pick<ArtifactRelation, "from_artifact_id" | "to_artifact_id">[],
) =>
  assertVisible(
    ctx,
    shown.flatMap((relation) => [relation.from_artifact_id, relation.to_artifact_id]),
  );
