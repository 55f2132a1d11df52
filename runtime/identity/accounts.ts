import { eq, inArray } from "drizzle-orm";
import { formats } from "../contract/formats.ts";
import { dbOf, type Store } from "./store.ts";
import { isSuspended } from "./suspension.ts";
import { accounts, invitations, members } from "./tables.ts";

/** An address as it is stored, or nothing if the text is none. */
export function addressOf(text: unknown): string | undefined {
  return typeof text === "string" && formats.email(text.trim()) ? text.trim().toLowerCase() : undefined;
}

export async function findAccount(store: Store, email: string) {
  const [account] = await dbOf(store).select().from(accounts).where(eq(accounts.email, email));
  return account;
}

/** In every workspace, active or not. */
export function membershipsOf(store: Store, email: string) {
  return dbOf(store)
    .select({ id: members.id, status: members.status })
    .from(members)
    .where(eq(members.email, email));
}

/** Nobody counts as active while a restore is suspended, since they may have been deactivated after the backup. */
export async function isActiveSomewhere(store: Store, email: string): Promise<boolean> {
  if (await isSuspended(store)) return false;
  return (await membershipsOf(store, email)).some(({ status }) => status === "active");
}

export const memberIds = (store: Store, email: string) =>
  dbOf(store).select({ id: members.id }).from(members).where(eq(members.email, email));

/** Only for a proven address, which needs no invitation and should not be listed as waiting on one. */
export async function closeInvitations(store: Store, email: string): Promise<void> {
  await dbOf(store)
    .delete(invitations)
    .where(inArray(invitations.member_id, memberIds(store, email)));
}
