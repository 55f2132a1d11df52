import { and, eq } from "drizzle-orm";
import type { Member, ReadContext } from "svc";
import {
  apiKeys,
  type Change,
  currentWorkspace,
  ERASURE,
  isAmong,
  type ShownChange,
  shownChanges,
} from "svc/internal";
import type { RecordChange } from "../../../generated/types.ts";
import { emailsOf } from "../emails.ts";
import { seesEveryKey } from "../key-access.ts";

export type Viewer = ReadContext<never, Member>;

const ID_LENGTH = 22;

/** Looks up the names behind these members and keys, as far as the caller may learn them. */
export async function authorNames(ctx: Viewer, authors: Pick<Change, "member_id" | "key_id">[]) {
  const { member, mayCall } = ctx;
  const readsAddresses = mayCall("workspace_list_members") || mayCall("receipt_list");
  const memberIds = authors.flatMap(({ member_id: id }) =>
    id && (readsAddresses || id === member.id) ? id : [],
  );
  const keyIds = [...new Set(authors.flatMap(({ key_id }) => key_id ?? []))];
  const emailOf = await emailsOf(ctx, memberIds);
  const isOwn = seesEveryKey(member) ? undefined : eq(apiKeys.member_id, member.id);
  const keys = await ctx.db
    .select({ id: apiKeys.id, name: apiKeys.name })
    .from(apiKeys)
    .where(and(eq(apiKeys.workspace_id, currentWorkspace), isAmong(apiKeys.id, keyIds), isOwn));
  return ({ member_id, key_id }: Pick<Change, "member_id" | "key_id">) => ({
    member_email: member_id === null ? undefined : (emailOf(member_id) as string | undefined),
    key_name: keys.find(({ id }) => id === key_id)?.name ?? undefined,
  });
}

/** Looks up what lies behind these changes, which the caller may see, and gives a function that shows any of them. */
export async function presenterFor(ctx: Viewer, rows: Change[]): Promise<(row: Change) => RecordChange> {
  const shown = new Map((await shownChanges(ctx, rows)).map((change) => [change.id, change]));
  const namesOf = await authorNames(ctx, rows);
  return ({ id }) => {
    const { tracked, known, before, is_undone, ...change } = shown.get(id) as ShownChange;
    return {
      ...change,
      ...namesOf(change),
      // The number itself would tell how much other workspaces write.
      id: ctx.secrets.sign("change id", String(id)).slice(0, ID_LENGTH),
      resource: tracked.resource,
      record_name: known.name ?? null,
      before: change.tool === ERASURE && change.action === "deleted" ? null : before,
      undone: is_undone,
    };
  };
}
