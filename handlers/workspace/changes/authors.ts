// A change may bear several ids, as when a member's key starts an import. The console credits it to the narrowest.
import { and, isNotNull, isNull, type SQL } from "drizzle-orm";
import { type Change, changes, isAmong } from "svc/internal";
import type { ChangeAuthor } from "../../../generated/types.ts";
import { authorNames, type Viewer } from "./present.ts";

const KINDS = ["undo", "import", "run", "key", "member"] as const;
type Kind = (typeof KINDS)[number];

export type Authored = Pick<Change, `${Kind}_id`>;

/** Undefined for what the server or its operator did. */
export const kindOf = (change: Authored) => KINDS.find((kind) => change[`${kind}_id`] !== null);

export function isOfKind(kind: Kind): SQL | undefined {
  const narrower = KINDS.slice(0, KINDS.indexOf(kind)).map((other) => isNull(changes[`${other}_id`]));
  return and(isNotNull(changes[`${kind}_id`]), ...narrower);
}

export const isInPerson = (memberId: string | undefined) =>
  memberId === undefined ? undefined : and(isOfKind("member"), isAmong(changes.member_id, memberId));

/** Looks up the names that the caller may learn, and gives a function that tells who made any of these changes. */
export async function authorsInWords(
  ctx: Viewer,
  all: Authored[],
): Promise<(change: Authored) => ChangeAuthor> {
  const namesOf = await authorNames(ctx, all);
  return (change) => {
    const kind = kindOf(change);
    if (!kind) return { words: "The server" };
    const { member_email: email, key_name } = namesOf(change);
    const key = key_name === undefined ? undefined : JSON.stringify(key_name);
    const starter = key ? `the key ${key}` : email;
    const by = starter ? ` by ${starter}` : "";
    const words = {
      undo: `An undo${by}`,
      import: `An import${by}`,
      run: `A run${by && ` started${by}`}`,
      key: key ? `Key ${key}` : `A key${email ? ` of ${email}` : ""}`,
      member: email ?? "A member",
    }[kind];
    return { words, [`${kind}_id`]: change[`${kind}_id`] };
  };
}
