// A page of the console looks through one bounded stretch of the history, however long that is and whatever is asked.
import { and, desc, eq, gte, inArray, lt, type SQL } from "drizzle-orm";
import { ToolError } from "svc";
import { changes, currentWorkspace, isChangeVisible, isMadeBy, readableTables } from "svc/internal";
import { idsAround } from "./period.ts";
import type { Viewer } from "./present.ts";

/** A stretch has at most this many changes, and of those at most so many for which visibility is worked out. */
const MOST_PASSED = 100_000;
export const MOST_READ = 10_000;

const CURSOR_PURPOSE = "activity cursor";

/** The next page has the changes below this id, but for those of a run, import or undo that has been told of. */
export type Place = [below: number, told?: string];

interface Search {
  /** A condition that an index of `changes` answers in the order of their ids. */
  indexed: SQL | undefined;
  /** A condition on a change's own columns. */
  narrow: SQL | undefined;
  since?: string;
  until?: string;
  below?: number;
}

export interface Stretch {
  /** The changes in it that match and that the caller may see. */
  where: SQL;
  /** Its lowest id, if older changes may match. */
  floor: number | undefined;
}

const isInWorkspace = eq(changes.workspace_id, currentWorkspace);

export async function stretchOf(
  ctx: Viewer,
  { indexed, narrow, since, until, below }: Search,
): Promise<Stretch> {
  const nthNewest = async (where: SQL | undefined, place: number) => {
    const ids = ctx.db.select({ id: changes.id }).from(changes).where(where).orderBy(desc(changes.id));
    return (await ids.offset(place - 1).limit(1))[0]?.id;
  };
  const from = (id: number | undefined) => (id === undefined ? undefined : gte(changes.id, id));
  const passed = and(
    isInWorkspace,
    indexed,
    below === undefined ? undefined : lt(changes.id, below),
    await idsAround(ctx, { since, until }),
  );
  const tables = readableTables(ctx).map(({ name }) => name);
  const read = and(passed, narrow, isMadeBy({ since, until }), inArray(changes.table_name, tables));
  const reach = await nthNewest(passed, MOST_PASSED);
  const floor = (await nthNewest(and(read, from(reach)), MOST_READ)) ?? reach;
  return { where: and(read, from(floor), isChangeVisible(ctx)) as SQL, floor };
}

/** It is encrypted because the ids would tell how much other workspaces write. */
export const cursorAt = ({ secrets, workspace }: Viewer, place: Place) =>
  secrets.encrypt(CURSOR_PURPOSE, JSON.stringify(place), workspace.id);

export function placeOf({ secrets, workspace }: Viewer, cursor: string | undefined): Partial<Place> {
  try {
    return cursor === undefined ? [] : JSON.parse(secrets.decrypt(CURSOR_PURPOSE, cursor, workspace.id));
  } catch {
    throw new ToolError("INVALID_FIELD", "cursor is not one that this list gave out. Omit it to start over.");
  }
}
