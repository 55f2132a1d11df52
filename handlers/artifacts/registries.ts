import type { Member, ReadContext } from "svc";
import { registry } from "svc/internal";

/** Finds the agent's session that an upload names. It throws unless the member may see that session. */
export type SessionFinder = (ctx: ReadContext<never, Member>, id: string) => Promise<{ id: string }>;

export const sessionFinders = registry<SessionFinder>("sessionFinders");
