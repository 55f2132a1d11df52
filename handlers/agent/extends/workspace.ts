import { arrayContains } from "drizzle-orm";
import type { AccessEnded, AuthorTable, RunDescendants } from "../../workspace/index.ts";
import { cancelRunsOf } from "../lifecycle.ts";
import { runs } from "../tables.ts";

export const onAccessEnded: AccessEnded[] = [cancelRunsOf];

export const runDescendants: RunDescendants[] = [
  async ({ db }, runId) => {
    const below = await db
      .select({ id: runs.id })
      .from(runs)
      .where(arrayContains(runs.ancestor_ids, [runId]));
    return below.map(({ id }) => id);
  },
];

export const authorTables: AuthorTable[] = [{ field: "run_id", id: runs.id }];
