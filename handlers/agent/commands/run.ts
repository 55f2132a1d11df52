import { setTimeout as sleep } from "node:timers/promises";
import { type Input, type SvcClient, SvcError } from "svc/client";
import {
  details,
  inert,
  type Printing,
  print,
  readJsonArgument,
  table,
  terminalWidth,
} from "svc/internal/cli";
import type { RunDetail, RunEnvelope, RunSummary } from "../../../generated/types.ts";
import { connectClient } from "./client.ts";
import { hasEnded, POLL_MS } from "./events.ts";

interface Flags extends Printing {
  idempotencyKey?: string;
  wait?: boolean;
}

interface StartFlags extends Flags, NonNullable<Input<"run_start">["budgets"]> {
  workingStyle?: RunSummary["working_style"];
  effort?: RunSummary["effort"];
  envelope?: string;
}

type Run = RunSummary & Partial<RunDetail>;

export async function start(words: string[], flags: StartFlags): Promise<void> {
  const { workingStyle: working_style, effort, costCeilingCents, maxReplans, dryRun, idempotencyKey } = flags;
  const envelope =
    flags.envelope === undefined
      ? undefined
      : ((await readJsonArgument("--envelope", flags.envelope)) as RunEnvelope);
  const input = {
    goal: words.join(" "),
    working_style,
    effort,
    envelope,
    budgets: { costCeilingCents, maxReplans, dryRun },
  };
  const run = await connectClient().run_start(input, { idempotencyKey });
  if (!flags.wait) return show(flags, run);
  console.error(`Started run ${inert(run.run_id)}.`);
  await status(run.run_id, flags);
}

export async function list(flags: Printing): Promise<void> {
  const answer = await connectClient().run_list();
  print(flags, answer, table(answer.runs, ["run_id", "status", "working_style", "effort"], terminalWidth()));
}

export async function status(run_id: string, flags: Flags): Promise<void> {
  const client = connectClient();
  const announced = new Set<string>();
  let run = await read(client, run_id);
  while (flags.wait && !hasEnded(run.status)) {
    for (const { id, state, summary, url } of run.approvals ?? []) {
      if (state === "pending" && !announced.has(id))
        console.error(`An owner must decide: ${inert(summary)}\n  ${inert(url)}`);
      announced.add(id);
    }
    await sleep(POLL_MS);
    // A run may resume, file a card and wait again between two polls, so the cards are read each time.
    run = run.approvals ? await read(client, run_id) : await client.run_status({ run_id });
  }
  show(flags, run);
  if (flags.wait && run.status !== "completed") process.exitCode = 1;
}

export async function guide(run_id: string, words: string[], flags: Flags): Promise<void> {
  const { idempotencyKey } = flags;
  show(flags, await connectClient().run_guide({ run_id, message: words.join(" ") }, { idempotencyKey }));
}

export async function cancel(run_id: string, flags: Flags & { reason?: string }): Promise<void> {
  const { reason, idempotencyKey } = flags;
  show(flags, await connectClient().run_cancel({ run_id, reason }, { idempotencyKey }));
}

/** A key that lacks some of the run's scopes is still shown its status. */
async function read(client: SvcClient, run_id: string): Promise<Run> {
  try {
    return (await client.run_get({ run_id })).data.run;
  } catch (error) {
    if (error instanceof SvcError && error.status === 403) return client.run_status({ run_id });
    throw error;
  }
}

function show(flags: Printing, run: Run): void {
  const {
    run_id,
    status,
    working_style,
    effort,
    session_id,
    goal,
    spend,
    approvals = [],
    result,
    error,
  } = run;
  const facts = {
    ...{ run_id, status, working_style, effort, session_id, goal },
    spend: spend && `${spend.crowns.toFixed(2)} Crowns`,
    cards: approvals
      .map(({ state, summary, url }) => `${state}: ${summary}${state === "pending" ? `\n${url}` : ""}`)
      .join("\n"),
    result,
    error: error?.message,
  };
  print(
    flags,
    run,
    details(
      Object.entries(facts).filter(([, value]) => value),
      terminalWidth(),
    ),
  );
}
