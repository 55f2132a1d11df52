import { and, eq, sql } from "drizzle-orm";
import type { Role } from "../contract/definitions.ts";
import { isUuid } from "../contract/formats.ts";
import { ToolError } from "../errors/tool-error.ts";
import { type Reader, statement } from "../storage/statement.ts";
import { currentWorkspace } from "../storage/workspace-table.ts";
import { quoted } from "../text/phrases.ts";
import { members } from "./tables.ts";

/** A member as other members and their keys may see them. */
export interface WorkspaceMember {
  id: string;
  email: string;
  role: Role;
  status: "active" | "inactive";
}

const selectBy = (column: typeof members.id | typeof members.email) =>
  statement((db) =>
    db
      .select({ id: members.id, email: members.email, role: members.role, status: members.status })
      .from(members)
      .where(and(eq(members.workspace_id, currentWorkspace), eq(column, sql.placeholder("value")))),
  );
const [selectById, selectByEmail] = [selectBy(members.id), selectBy(members.email)];

/** The workspace's member with this id or address, active or not. */
export async function findMember(context: Reader, idOrEmail: string): Promise<WorkspaceMember | undefined> {
  const select = isUuid(idOrEmail) ? selectById : selectByEmail;
  return (await select(context, { value: idOrEmail.trim().toLowerCase() }))[0];
}

/** As `findMember`, for someone who is to be given work. It throws `NOT_FOUND` unless they are an active member. */
export async function activeMember(context: Reader, idOrEmail: string): Promise<WorkspaceMember> {
  const member = await findMember(context, idOrEmail);
  if (member?.status === "active") return member;
  throw new ToolError(
    "NOT_FOUND",
    `This workspace has no active member ${quoted(idOrEmail)}. workspace_list_members gives its members.`,
  );
}
