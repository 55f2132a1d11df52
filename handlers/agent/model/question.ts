import { and, desc, eq, inArray, isNotNull } from "drizzle-orm";
import { type Delegate, headOf, type JobContext, type ModelSettings, type Tool } from "svc";
import { threadOf } from "../journal.ts";
import { EFFORTS } from "../limits.ts";
import { type RunRow, union } from "../rows.ts";
import { calls, messages } from "../tables.ts";
import { choosableTools, rankTools } from "../tool-ranking.ts";
import { compact, type Entry, tokensIn, tokensOfEntry, toMessages } from "./history.ts";
import { instructionsFor } from "./instructions.ts";
import type { Question } from "./provider.ts";

const ALWAYS_OFFERED = ["tool_search", "result_read"];
/** Far below any provider's limit, since small models choose badly among many. */
export const MOST_TOOLS = 20;
const LONGEST_QUERY = 2000;
/** Past what the longest run adds, so only a long session loses turns this way. */
const MOST_MESSAGES = 1200;
/** The answer, the tools' schemas and the doctrine each get at most this much of the context. */
const SHARE = 1 / 4;

const tokensOfTool = ({ name, description, input }: Tool) =>
  tokensIn(JSON.stringify([name, description, input]));

/** What the model is asked next, within its context. Undefined if the goal and guidance alone do not fit. */
export async function nextQuestion(
  ctx: JobContext,
  run: RunRow,
  delegate: Delegate,
  { contextTokens }: ModelSettings,
) {
  const share = Math.floor(contextTokens * SHARE);
  const maxOutputTokens = Math.min(EFFORTS[run.effort].outputTokens, share);
  const system = instructionsFor(run, delegate, fitted(run.doctrine ?? "", share));
  const tools = offeredTools(choosableTools(ctx.catalog.tools, delegate.mayCall), run, share);
  const fixed = tools.reduce((sum, tool) => sum + tokensOfTool(tool), tokensIn(system));
  const history = compact(await historyOf(ctx, run), contextTokens - maxOutputTokens - fixed);
  if (!history) return undefined;
  const question: Question = {
    system,
    tools,
    messages: toMessages(history),
    maxOutputTokens,
    signal: ctx.signal,
  };
  return { question, estimatedTokens: history.reduce((sum, entry) => sum + tokensOfEntry(entry), fixed) };
}

function fitted(doctrine: string, room: number): string {
  const tokens = tokensIn(doctrine);
  if (tokens <= room) return doctrine;
  return `${headOf(doctrine, Math.floor((doctrine.length * room) / tokens))}\n\n[The rest does not fit. Read it with brief_get.]`;
}

/** Those that the model found or used last, and then those that the goal suggests. */
function offeredTools(choosable: Tool[], run: RunRow, room: number): Tool[] {
  const suggested = rankTools(choosable, headOf(run.goal, LONGEST_QUERY)).map(({ name }) => name);
  const offered: Tool[] = [];
  let left = room;
  for (const name of union(ALWAYS_OFFERED, run.recent_tools, suggested)) {
    const tool = choosable.find((candidate) => candidate.name === name);
    // The best find is shown however large it is, or the model could never learn its input.
    const isNeeded = ALWAYS_OFFERED.includes(name) || name === run.recent_tools[0];
    if (!tool || offered.length === MOST_TOOLS || (!isNeeded && tokensOfTool(tool) > left)) continue;
    offered.push(tool);
    left -= tokensOfTool(tool);
  }
  return offered;
}

async function historyOf({ db }: JobContext, run: RunRow): Promise<Entry[]> {
  const latest = await db
    .select()
    .from(messages)
    .where(and(eq(messages.thread_id, threadOf(run)), isNotNull(messages.position)))
    .orderBy(desc(messages.position))
    .limit(MOST_MESSAGES);
  const made = await db
    .select()
    .from(calls)
    .where(
      inArray(
        calls.message_id,
        latest.map(({ id }) => id),
      ),
    )
    .orderBy(calls.position);
  return latest.reverse().map(({ id, author, text, run_id }) => ({
    author,
    text,
    calls: made.filter(({ message_id }) => message_id === id),
    isPinned: author === "person" && run_id === run.id,
  }));
}
