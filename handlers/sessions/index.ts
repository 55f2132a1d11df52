// The agent's sessions, and who sees them. They are apart from `agent/` because an upload may name a session while
// the agent depends on Artifacts, and modules must not form a cycle.

import { type Member, type ReadContext, type Row, rowsOf, ToolError } from "svc";
import { quoted } from "svc/internal";
import { sessions } from "./table.ts";

export { sessions };

export type SessionRow = Row<typeof sessions>;

export const sessionRows = rowsOf(sessions, { noun: "session" });

type Viewer = ReadContext<never, Member>;

/** For a session, or one of its runs. */
export const sees = ({ member }: Viewer, { member_id }: { member_id: string }) =>
  member.role === "owner" || member.id === member_id;

export async function visibleSession(ctx: Viewer, id: string): Promise<SessionRow> {
  const session = await sessionRows.find(ctx, id);
  if (session && sees(ctx, session)) return session;
  throw new ToolError("NOT_FOUND", `There is no session ${quoted(id)} that this member may see.`);
}
