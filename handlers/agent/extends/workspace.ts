import type { AccessEnded } from "../../workspace/index.ts";
import { cancelRunsOf } from "../lifecycle.ts";

export const onAccessEnded: AccessEnded[] = [cancelRunsOf];
