import { type SQL, type SQLWrapper, sql } from "drizzle-orm";
import { members } from "svc";
import { currentWorkspace } from "svc/internal";
import { artifacts, grants } from "../tables.ts";

/**
 * A subquery for the restricted Artifacts that a deactivated member left behind. Of those that they could see, they
 * are the ones that they own, and the ones that no active member sees.
 */
export function leftBehindBy(memberId: string | SQLWrapper): SQL {
  return sql`(select root.id from ${grants} own
    join ${artifacts} root on root.workspace_id = own.workspace_id and root.id = own.artifact_id
    where own.workspace_id = ${currentWorkspace} and own.member_id = ${memberId}
      and (root.owner_user_id = own.member_id or not exists (
        select from ${grants} other
        join ${members} person on person.workspace_id = other.workspace_id and person.id = other.member_id
        where other.workspace_id = own.workspace_id and other.artifact_id = root.id and person.status = 'active')))`;
}

/** A condition on `artifacts`: what changes owner when that member's files are taken over. */
export function isTakenOverFrom(memberId: string): SQL {
  return sql`(${artifacts.workspace_id} = ${currentWorkspace} and ${artifacts.access_root_id} in ${leftBehindBy(memberId)}
    and (${artifacts.owner_user_id} = ${memberId} or ${artifacts.id} = ${artifacts.access_root_id}))`;
}
