import type { Catalog, Tool } from "../../runtime/contract/catalog.ts";
import type { Example } from "../../runtime/contract/definitions.ts";
import { isRecord } from "../../runtime/contract/schema.ts";
import { type FieldPath, fieldName } from "../../runtime/text/phrases.ts";
import { type Answer, type Check, expectStatus, Finding, NEEDS_EXAMPLE, Skipped, skipped } from "./check.ts";
import { exampleInput } from "./example-input.ts";
import type { Harness, Workspace } from "./harness.ts";

export function* exampleChecks(tool: Tool): Iterable<Check> {
  if (tool.examples.length === 0) yield skipped("examples", "works as its examples show", NEEDS_EXAMPLE);
  for (const [index, example] of tool.examples.entries()) {
    const name = `example ${index + 1}${example.title ? ` (${example.title})` : ""}`;
    yield {
      kind: "examples",
      title: `${name} works as shown`,
      run: (harness) => runExample(harness, tool, example),
    };
    if (tool.shape === "proposal" && !example.error) {
      const title = `${name} is carried out once approved`;
      yield { kind: "cards", title, run: (harness) => runExample(harness, tool, example, approve) };
    }
  }
  if (tool.shape === "proposal" && tool.examples.every(({ error }) => error))
    yield skipped("cards", "is carried out once approved", "Add an example that succeeds to its entry.");
  if (tool.shape === "outward") {
    const remedy = "It acts outward. Approve its card in a test of your own, against a stand-in.";
    yield skipped("cards", "is carried out once approved", remedy);
  }
}

/** The answer must be what the example ends in, for a caller who may call its tool. */
export function expectOutcome(answer: Answer, catalog: Catalog, tool: Tool, { error }: Example): void {
  const success = tool.http?.status ?? (tool.effect === "propose" ? 202 : 200);
  expectStatus(answer, error ? (catalog.errors[error]?.status ?? 0) : success, error);
}

async function runExample(harness: Harness, tool: Tool, example: Example, carryOut?: typeof approve) {
  const { catalog, contract } = harness.options;
  const owner = await harness.owner();
  const answer = await owner.call(tool.name, await exampleInput(harness.options, example, owner));
  expectOutcome(answer, catalog, tool, example);

  // A proposal's output is its card's result, which exists only once that is approved.
  const output =
    tool.effect === "propose" ? await carryOut?.(harness, owner.workspace, tool, answer) : answer.data;
  const [difference] = example.output && output ? differences(example.output, output) : [];
  if (difference) throw new Finding(`The output differs from the example's: ${difference}.`, answer);
  for (const { event, data } of await harness.rows(owner.workspace, "svc_outbox")) {
    const problems = contract.checkEvent(event as string, data);
    if (problems.length > 0)
      throw new Finding(`The event ${event} breaks the contract: ${problems.join("; ")}.`, answer);
  }
}

async function approve(harness: Harness, workspace: Workspace, tool: Tool, answer: Answer) {
  const { id, state } = answer.data.approval as { id: string; state: string };
  if (state === "previewed")
    throw new Skipped("This example only previews. Add one whose card can be approved.");
  const card = await (state === "pending" ? workspace.decide(id, "approved") : workspace.settle(id));
  if (card.state !== "executed") {
    const cause = card.error?.code === "INTERNAL" ? harness.loggedError("card did not execute") : undefined;
    const message = `The card ended as ${card.state}, with ${card.error?.code}: ${card.error?.message}`;
    throw new Finding(message, { ...answer, cause });
  }
  // A card's result is stored without its signed URL, which the output may require.
  const problems = tool.signedUrl ? [] : harness.options.contract.schemaProblems(tool.output, card.result);
  if (problems.length > 0)
    throw new Finding(`The card's result breaks the contract: ${problems.join("; ")}.`, answer);
  return card.result;
}

/** An example shows some members of each object, and every item of each list. */
function differences(shown: unknown, actual: unknown, path: FieldPath = []): string[] {
  if (isRecord(shown) && isRecord(actual))
    return Object.entries(shown).flatMap(([name, value]) =>
      differences(value, actual[name], [...path, name]),
    );
  if (Array.isArray(shown) && Array.isArray(actual) && shown.length === actual.length)
    return shown.flatMap((item, index) => differences(item, actual[index], [...path, index]));
  if (shown === actual) return [];
  return [`${fieldName(path)} is ${JSON.stringify(actual) ?? "missing"}, not ${JSON.stringify(shown)}`];
}
