import type { ArtifactAccess } from "../../agent/index.ts";
import { isAnyHidden, visibleAmong } from "../access/visibility.ts";

export const artifactAccess: ArtifactAccess[] = [{ isAnyHidden, visibleAmong }];
