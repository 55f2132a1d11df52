import { sql } from "drizzle-orm";
import {
  bigint,
  boolean,
  doublePrecision,
  index,
  integer,
  text,
  uniqueIndex,
  uuid,
} from "drizzle-orm/pg-core";
import { instant, json, members, references, workspaceTable } from "svc";
import { apiKeys } from "svc/internal";
import type {
  RunBudgets,
  RunEffort,
  RunEnvelope,
  RunWorkingStyle,
  SessionEvent,
} from "../../generated/types.ts";

export type EndStatus = "completed" | "failed" | "cancelled";
export type Status = "queued" | "running" | "awaiting_approval" | EndStatus;

/** What a model thought before its calls. Some servers refuse a history without it, or with it in another field. */
export interface Reasoning {
  field: "reasoning_content" | "reasoning";
  text: string;
}

/** The positions up to which a history's messages are shortened, and dropped. */
export interface Trim {
  shortenedTo: number;
  droppedTo: number;
}

/** How a prompt was put together. The next one keeps to it, so that the provider's cache can serve its start. */
export interface Layout {
  tools: string[];
  trim: Trim;
  /** The provider is known to have a cache. */
  isCached?: boolean;
}

const names = () => text().array().notNull().default(sql`'{}'`);
const count = () => bigint({ mode: "number" }).notNull().default(0);

// The generator looks here for the module's tables.
/** Every change to a session or its runs holds this row's lock, which is what keeps events in order. */
export const sessions = workspaceTable(
  "agent_sessions",
  {
    member_id: uuid().notNull(),
    last_seq: bigint({ mode: "number" }).notNull().default(0),
    /** What a reader must have: all the scopes of its runs, and the modules whose data they could have seen. */
    scopes: text().array().notNull().default(sql`'{}'`),
    modules: text().array().notNull().default(sql`'{}'`),
  },
  (table) => [references(table.member_id, members)],
);

export const runs = workspaceTable(
  "agent_runs",
  {
    session_id: uuid().notNull(),
    /** From the topmost down to its parent. */
    ancestor_ids: uuid().array().notNull().default(sql`'{}'`),
    member_id: uuid().notNull(),
    key_id: uuid(),
    origin_id: uuid().notNull(),
    scopes: names(),
    goal: text().notNull(),
    working_style: text().$type<RunWorkingStyle>().notNull(),
    effort: text().$type<RunEffort>().notNull(),
    budgets: json<RunBudgets>().notNull(),
    envelope: json<RunEnvelope>(),
    envelope_card_id: uuid(),
    envelope_approver_id: uuid(),
    status: text().$type<Status>().notNull().default("queued"),
    /** Only the job that carries this number may advance the run. */
    job_number: integer().notNull().default(0),
    /**
     * Set while no job is queued: `execution` waits for approved cards and children, `decision` for owners too,
     * and `turn` until no other run of the session is at work.
     */
    waits_for: text().$type<"execution" | "decision" | "turn">(),
    /** The Brief's doctrine as the run was given it. Null until its first step. */
    doctrine: text(),
    /** The tools that the model found or used, the latest first. */
    recent_tools: names(),
    layout: json<Layout>(),
    /** Set while the model's provider is busy or away, and the step is queued for `retry_at`. */
    model_wait: json<{ since: string; tries: number; retry_at: string; reason: string }>(),
    /** How many of the latest answers were cut off before they had a whole call. */
    cut_offs: count(),
    /** Something has failed since the model last answered. */
    had_setback: boolean().notNull().default(false),
    replans: count(),
    /** These five include its children's. */
    steps: count(),
    input_tokens: count(),
    cached_input_tokens: count(),
    output_tokens: count(),
    crowns: doublePrecision().notNull().default(0),
    result: text(),
    error: json<{ code: string; message: string }>(),
    finished_at: instant(),
  },
  (table) => [
    references(table.session_id, sessions),
    references(table.member_id, members),
    references(table.key_id, apiKeys),
    index("agent_runs_session").on(table.workspace_id, table.session_id, table.id),
    index("agent_runs_member").on(table.workspace_id, table.member_id, table.id),
    index("agent_runs_unfinished").on(table.workspace_id, table.id).where(sql`finished_at is null`),
  ],
);

export const events = workspaceTable(
  "agent_events",
  {
    session_id: uuid().notNull(),
    seq: bigint({ mode: "number" }).notNull(),
    run_id: uuid().notNull(),
    type: text().notNull(),
    detail: json<Omit<SessionEvent, "seq" | "type" | "run_id" | "at">>().notNull(),
  },
  (table) => [
    references(table.session_id, sessions),
    uniqueIndex("agent_events_seq").on(table.workspace_id, table.session_id, table.seq),
  ],
);

/** The model's history. A session's turns share one thread, and each child run has its own. */
export const messages = workspaceTable(
  "agent_messages",
  {
    thread_id: uuid().notNull(),
    run_id: uuid().notNull(),
    /** Null for guidance that the model has not been given yet. */
    position: integer(),
    author: text().$type<"person" | "model" | "service">().notNull(),
    text: text().notNull(),
    reasoning: json<Reasoning>(),
    /** An answer's signed thinking, as JSON. It is text because `jsonb` refuses some strings, and none may change. */
    provider_data: text(),
  },
  (table) => [
    references(table.run_id, runs),
    uniqueIndex("agent_messages_position").on(table.workspace_id, table.thread_id, table.position),
  ],
);

/** A tool call is stored before it is made, and its id is its Idempotency-Key. So a retry repeats nothing. */
export const calls = workspaceTable(
  "agent_calls",
  {
    run_id: uuid().notNull(),
    message_id: uuid().notNull(),
    position: integer().notNull(),
    /** The id that the model knows it by. */
    wire_id: text().notNull(),
    tool: text().notNull(),
    input: json<unknown>(),
    /** What the model is told. Null until the call is made. */
    result: text(),
    is_error: boolean().notNull().default(false),
    /** It filed this card or started this run, and `result` does not have the outcome yet. */
    open_card_id: uuid(),
    open_run_id: uuid(),
    /** Hashes of what the envelope let it do, which the envelope covers no second time. */
    covered: names(),
  },
  (table) => [
    references(table.run_id, runs),
    references(table.message_id, messages),
    index("agent_calls_run").on(table.workspace_id, table.run_id),
    index("agent_calls_message").on(table.workspace_id, table.message_id, table.position),
  ],
);
