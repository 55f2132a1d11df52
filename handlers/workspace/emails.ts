import { and, eq, sql } from "drizzle-orm";
import { members, statement } from "svc";
import { currentWorkspace, type Reader } from "svc/internal";

const selectEmails = statement((db) =>
  db
    .select({ id: members.id, email: members.email })
    .from(members)
    .where(
      and(eq(members.workspace_id, currentWorkspace), sql`${members.id} = any(${sql.placeholder("ids")})`),
    ),
);

/** Looks up these members of the workspace, who are never deleted, and gives a function from id to address. */
export async function emailsOf(context: Reader, ids: string[]): Promise<(id: string) => string> {
  const found = ids.length > 0 ? await selectEmails(context, { ids: [...new Set(ids)] }) : [];
  const emails = new Map(found.map(({ id, email }) => [id, email]));
  return (id) => emails.get(id) as string;
}
