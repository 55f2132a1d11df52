import type { Tool } from "../../runtime/contract/catalog.ts";
import { jobsOf } from "../../runtime/core/jobs/all.ts";
import { trackedTables } from "../../runtime/history/tracked.ts";
import { runJobs } from "../../runtime/testing/jobs.ts";
import { operationsByTool } from "../model/operations.ts";
import { type Answer, type Check, expectStatus, Finding, NEEDS_EXAMPLE, Skipped, skipped } from "./check.ts";
import { exampleInput, type Input } from "./example-input.ts";
import { type Actor, type Harness, highestRole, type Workspace } from "./harness.ts";
import { ID_NAME } from "./isolation.ts";
import { differences, type StoredRows, storedRows } from "./stored-rows.ts";
import { type Chances, type Filled, VariedInput } from "./varied-input.ts";

/** A call is tried in each of these ways, until it is accepted and its tool has changed something. The third is the example itself, and the fourth gets past a unique field. */
const TRIES: Chances[] = [
  { generated: 25, near: 50, otherId: 50 },
  { generated: 0, near: 30, otherId: 100 },
  { generated: 0, near: 0, otherId: 0 },
  { generated: 0, near: 100, otherId: 0 },
  { generated: 0, near: 0, otherId: 100 },
];

/** These built-in jobs finish what a call began. No other runs, since it might act outside. */
const FINISHING_JOB = /^(?:artifacts\.scan_upload|imports\.\w+)$/;

const UNDO = "change_propose_undo";
const RECENT_CALLS = 5;
const MOST_PROBLEMS = 3;

type Card = { id: string; state: string };
type UndoReport = { id: string; conflicts: { resource: string; reason: string }[] };

export function* undoChecks(tool: Tool): Iterable<Check> {
  if (tool.undo !== "full") return;
  const title = "leaves nothing behind once its key is undone";
  async function run(harness: Harness) {
    const calls = await undoRandomCalls(harness, [tool], harness.options.runs);
    if (!calls.some(({ hasChanged }) => hasChanged))
      throw new Skipped("No call changed a row, so there was nothing to undo. Add an example that does.");
  }
  yield tool.examples.some(({ error }) => !error)
    ? { kind: "undo", title, run }
    : skipped("undo", title, NEEDS_EXAMPLE);
}

export interface RandomCall extends Answer {
  hasChanged: boolean;
}

/**
 * One key calls each of the tools `rounds` times in a random order, on records that another key made. Undoing that key must
 * leave the workspace as it was, and undoing the undo as the calls left it. It gives the calls.
 */
export async function undoRandomCalls(
  harness: Harness,
  tools: Tool[],
  rounds: number,
): Promise<RandomCall[]> {
  const owner = await harness.owner();
  const { workspace } = owner;
  const role = highestRole(tools[0] as Tool);
  const key = await (role === "owner"
    ? workspace.mintKey(workspace.owner.email)
    : workspace.member({ role }));
  const inputs = new VariedInput(harness.options.seed);
  const { examples, outputs } = await seed(harness, owner, tools);
  const before = await storedRows(harness, workspace);
  inputs.learn(before, [outputs, [...examples.values()]]);

  const calls: RandomCall[] = [];
  /** What a key undoes of another's work is not its own to take back, so this one undoes only its own calls. */
  function earlierCall(): Input {
    const receipts = calls.flatMap(
      ({ hasChanged, data }) => (hasChanged && (data.receipt as Input)?.id) || [],
    );
    return { receipt_ids: [inputs.pick(receipts.slice(-RECENT_CALLS))] };
  }
  const effective = new Set<Tool>();
  let after = before;
  const turns = tools.flatMap((tool) => Array.from({ length: rounds }, () => tool));
  while (turns.length > 0) {
    const [tool] = turns.splice(inputs.roll(turns.length), 1) as [Tool];
    const filled = examples.get(tool) ?? [];
    for (const chances of TRIES) {
      const input =
        tool.name === UNDO ? earlierCall() : inputs.of(tool, inputs.pick(filled) as Filled, chances);
      const answer = await harness.call(key.token, tool.name, input);
      if (answer.status >= 500) throw new Finding(`It answered ${answer.status}.`, answer);
      const stored = answer.status < 300 ? await finish(harness, workspace, answer) : after;
      const hasChanged = stored !== after && differences(after, stored).length > 0;
      calls.push({ ...answer, hasChanged });
      if (stored !== after) inputs.learn(stored, answer.data);
      after = stored;
      if (hasChanged) effective.add(tool);
      if (answer.status < 300 && effective.has(tool)) break;
    }
  }

  const first = calls.find(({ hasChanged }) => hasChanged);
  if (!first) return calls;
  const undo = await undoAndCompare(harness, owner, { key_id: key.keyId }, before, first);
  if (undo) await undoAndCompare(harness, owner, { undo_id: undo.id }, after, first);
  return calls;
}

/** Makes the records that the tools' examples name, and those that an upsert's example would find. */
async function seed(harness: Harness, maker: Actor, tools: Tool[]) {
  const operations = operationsByTool(harness.options.catalog);
  const results = new Map<string, Input>();
  const examples = new Map<Tool, Filled[]>();
  for (const tool of tools) {
    const filled: Filled[] = [];
    for (const example of tool.examples.filter(({ error }) => !error))
      filled.push({ example, input: await exampleInput(harness.options, example, maker, results) });
    examples.set(tool, filled);
  }
  const outputs = [...results.values()];
  for (const [{ name }, [first]] of examples) {
    if (!first || operations.get(name)?.operation !== "upsert") continue;
    // A row of nothing but ids may be impossible both to change and to make twice.
    const fields = Object.keys((first.input.rows as Input[])[0] ?? {});
    if (fields.some((field) => field !== "external_id" && !ID_NAME.test(field)))
      outputs.push((await maker.call(name, first.input)).data);
  }
  return { examples, outputs };
}

/** Approves the call's card and runs its jobs, if it has any, and gives what is stored then. */
async function finish(harness: Harness, workspace: Workspace, { status, data }: Answer): Promise<StoredRows> {
  const { services } = harness.options.server;
  const card = status === 202 ? (data.approval as Card | undefined) : undefined;
  if (card)
    await (card.state === "pending" ? workspace.decide(card.id, "approved") : workspace.settle(card.id));
  const hasJobs = data.import !== undefined || data.phase === "processing";
  if (hasJobs)
    for (const { name } of jobsOf(services.catalog))
      if (FINISHING_JOB.test(name)) await runJobs(services, workspace.id, { name });
  return storedRows(harness, workspace);
}

/** It gives no report if the history had nothing to undo. `call` is shown with a finding. */
async function undoAndCompare(
  harness: Harness,
  { call: callAsOwner, workspace }: Actor & { workspace: Workspace },
  subject: Input,
  expected: StoredRows,
  call: Answer,
): Promise<UndoReport | undefined> {
  const proposal = await callAsOwner(UNDO, subject);
  let report: UndoReport | undefined;
  if (proposal.error?.code !== "STATE_CONFLICT") expectStatus(proposal, 202);
  const filed = proposal.data.approval as Card | undefined;
  if (filed?.state === "pending") {
    const card = await workspace.decide(filed.id, "approved");
    if (card.state !== "executed")
      throw new Finding(`The undo ended as ${card.state}: ${card.error?.message}`, proposal);
    report = card.result?.undo as UndoReport;
  }

  const found = differences(expected, await storedRows(harness, workspace));
  if (found.length === 0) return report;
  const tracked = trackedTables(harness.options.catalog);
  const sentences = [...new Set(found.map(({ table }) => table))].map((table) => {
    const problems = found.filter((one) => one.table === table).slice(0, MOST_PROBLEMS);
    const remedy = tracked.has(table)
      ? "Mend its rules in `historyOf`"
      : "That table has no history. Give it one with `historyOf`";
    return `In ${table}, ${problems.map(({ problem }) => problem).join("; ")}. ${remedy}, or declare \`undo: partial\`.`;
  });
  const reasons = new Set(
    report?.conflicts.map(({ resource, reason }) => `The undo kept a ${resource}: ${reason}`),
  );
  const heading = subject.undo_id
    ? "Undoing the undo did not bring back what the calls had left."
    : "Undoing the key did not leave the workspace as it was.";
  throw new Finding([heading, ...sentences, ...reasons].join(" "), call);
}
