// A model may repeat anything that it was shown in anything that it writes. So another member reads a session's
// words only while they see every Artifact that it met. This is worked out from the stored calls at each reading,
// because access changes after a run has ended.

import { and, eq, inArray, sql } from "drizzle-orm";
import { ToolError } from "svc";
import { cards, currentWorkspace, isRecord, isUuid } from "svc/internal";
import { artifactAccess, type Reader } from "./registries.ts";
import { type CallRow, type SessionRow, sessionRows } from "./rows.ts";
import { calls, messages, runs } from "./tables.ts";

export const WITHHELD =
  "The session's words are withheld, because they may quote an Artifact that you may not see.";

const ANY_ID = /[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}/gi;
/** An answer gives only the id of an Artifact's folder, and nothing that is in it. */
const FOLDER_ID = /"parent_folder_id":"[^"]*"/g;
const ARTIFACT_FIELD = /(?:artifact|attachment)_id$/;
const SESSION_READERS = ["run_get", "agent_session_events_list"];

type Session = Pick<SessionRow, "id" | "member_id">;
type Call = Pick<CallRow, "tool" | "input" | "result" | "is_error">;

const idsIn = (text: string) => text.toLowerCase().match(ANY_ID) ?? [];

/** Ask after reading what you would show, so that no call which those words rest on is missed. */
export async function isWithheld(ctx: Reader, session: Session): Promise<boolean> {
  if (session.member_id === ctx.member.id) return false;
  const [access] = artifactAccess(ctx.catalog);
  // The set grows while it is walked: a session that read another has met whatever that one met.
  const sessionIds = new Set([session.id]);
  for (const id of sessionIds) {
    const { made, said } = await historyOf(ctx, id);
    if (made.some((call) => isUntraceable(call, made))) return true;

    const texts = made.flatMap(({ input, result }) => [
      JSON.stringify(input),
      result?.replace(FOLDER_ID, ""),
    ]);
    const named = idsIn([...said, ...texts].join(" "));
    const met = new Set(made.flatMap(artifactsOf));
    if (access) {
      if (await access.isAnyHidden(ctx, [...named, ...(await namedByCards(ctx, named))])) return true;
      // An expired Artifact has no row that would tell who saw it, so it counts as hidden.
      if ((await access.visibleAmong(ctx, [...met])).size < met.size) return true;
    } else if (met.size > 0 || (made.length > 0 && (await hadUnservedScopes(ctx, id)))) return true;

    for (const call of made.filter(({ tool }) => SESSION_READERS.includes(tool)))
      for (const other of namedIn(call, (name) => name === "session_id")) sessionIds.add(other);
  }
  return false;
}

/** For a `recheck`, of an answer that had the session's words in it. */
export async function assertNotWithheld(ctx: Reader, session: Session): Promise<void> {
  if (await isWithheld(ctx, session))
    throw new ToolError("FORBIDDEN", `${WITHHELD} Make a new call for the rest.`);
}

/** While the artifacts module is off, nothing tells who sees an Artifact. A session with such a scope may have met one. */
async function hadUnservedScopes(ctx: Reader, sessionId: string): Promise<boolean> {
  const { scopes = [] } = (await sessionRows.find(ctx, sessionId)) ?? {};
  return scopes.some((held) => !ctx.catalog.scopes.some(({ scope }) => scope === held));
}

async function historyOf({ db }: Reader, sessionId: string): Promise<{ made: Call[]; said: string[] }> {
  const ofSession = await db
    .select({ id: runs.id })
    .from(runs)
    .where(and(eq(runs.workspace_id, currentWorkspace), eq(runs.session_id, sessionId)));
  const runIds = ofSession.map(({ id }) => id);
  const { tool, input, result, is_error } = calls;
  const made = await db
    .select({ tool, input, result, is_error })
    .from(calls)
    .where(inArray(calls.run_id, runIds));
  // A thread has the id of its session, or of the child run that it belongs to.
  const said = await db
    .select({ text: messages.text })
    .from(messages)
    .where(and(inArray(messages.thread_id, [sessionId, ...runIds]), eq(messages.author, "person")));
  return { made, said: said.map(({ text }) => text) };
}

/** A list of cards quotes an Artifact's title without its id, which only the card's input has. */
async function namedByCards({ db }: Reader, ids: string[]): Promise<string[]> {
  if (ids.length === 0) return [];
  const isNamed = sql`${cards.id} = any(${sql.param([...new Set(ids)])}::text::uuid[])`;
  const found = await db
    .select({ input: cards.input })
    .from(cards)
    .where(and(eq(cards.workspace_id, currentWorkspace), isNamed));
  return idsIn(JSON.stringify(found));
}

/** Whether a call may hold restricted content without naming its Artifact. */
function isUntraceable(call: Call, made: Call[]): boolean {
  const input = JSON.stringify(call.input);
  // It asked for a restricted Artifact that was not made, or is not made yet.
  if (/inheritance_mode\W+restricted/.test(input)) return artifactsOf(call).length === 0;
  if (call.tool !== "result_read" || call.is_error) return false;
  // It read a part of an answer that its member was given outside the session.
  const wasGiven = (id: string) =>
    made.some(({ tool, result }) => tool !== call.tool && result?.includes(id));
  return !idsIn(input).every(wasGiven);
}

/** The ids that are known to be Artifacts', from the field that holds them or the object that they identify. */
const artifactsOf = (call: Call) =>
  namedIn(
    call,
    (name, holder) => ARTIFACT_FIELD.test(name) || (name === "id" && "retention_class" in holder),
  );

/** The ids in the chosen fields of a call that succeeded, at any depth of its input and its result. */
function namedIn({ input, result, is_error }: Call, isChosen: (name: string, holder: object) => boolean) {
  const within = (value: unknown): string[] => {
    if (Array.isArray(value)) return value.flatMap(within);
    if (!isRecord(value)) return [];
    return Object.entries(value).flatMap(([name, member]) =>
      isUuid(member) && isChosen(name, value) ? [member.toLowerCase()] : within(member),
    );
  };
  if (result === null || is_error) return [];
  // A long outcome of a card or a child is cut off, and is then not JSON.
  return within([input, result.endsWith("}") && JSON.parse(result)]);
}
