import { type SQLWrapper, sql } from "drizzle-orm";
import type { AnyPgColumn } from "drizzle-orm/pg-core";
import type { Role } from "../contract/definitions.ts";
import { type IndexPath, pathOf, rangeOfValue } from "../storage/index-paths.ts";
import { pin, unseen } from "../storage/planner-hints.ts";
import { currentWorkspace } from "../storage/workspace-table.ts";
import { apiKeys } from "./tables.ts";

type Authored = Record<"member_id" | "key_id", AnyPgColumn>;

/** What a member did without a key. The table needs an index of those rows by member. */
export const rangeInPerson = ({ member_id, key_id }: Authored, member: SQLWrapper) => ({
  keys: ["member_id", "id"],
  pinned: 1,
  where: sql`${key_id} is null and ${pin(member_id, unseen(member_id, member))}`,
});

/** A key stays its member's and is never deleted, so a call with a key need not be indexed by member too. */
export function pathByMember(table: Authored, member: SQLWrapper): IndexPath[] {
  const keys = sql`select id from ${apiKeys} where workspace_id = ${currentWorkspace} and member_id = ${member}`;
  return pathOf(rangeInPerson(table, member), rangeOfValue(table.key_id, { anyOf: keys }));
}

/** For a list in which only an owner sees what others did. */
export const pathsToOwn = ({ member }: { member: { id: string; role: Role } }, column: AnyPgColumn) =>
  member.role === "owner" ? [] : pathOf(rangeOfValue(column, sql.param(member.id)));
