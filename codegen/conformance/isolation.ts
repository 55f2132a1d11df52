import type { Tool } from "../../runtime/contract/catalog.ts";
import type { Example } from "../../runtime/contract/definitions.ts";
import { isUuid } from "../../runtime/contract/formats.ts";
import { alternativesOf } from "../../runtime/contract/from-text.ts";
import type { ResourceOperation } from "../model/operations.ts";
import { type Check, expectStatus, Finding, NEEDS_EXAMPLE, Skipped, skipped } from "./check.ts";
import { exampleInput, type Input } from "./example-input.ts";
import { changedTables, type Harness } from "./harness.ts";

/** An `external_id` is another system's, and names no row of ours. */
export const ID_NAME = /(?:^id|(?<!^external)_id|Id)$/;
/** A shorter id could turn up in an answer by chance. */
const SHORTEST_ID = 16;

const takesUuid = ({ input }: Tool, field: string) =>
  alternativesOf(input.properties?.[field] ?? {}, input.$defs).some(({ format }) => format === "uuid");

/** A generated handler looks nothing up by a field without `ref`, even one with a name such as `tax_id`. */
function isOnlyStored(field: string, operation: ResourceOperation | undefined): boolean {
  const declared = operation?.isCustom ? undefined : operation?.resource.fields[field];
  return declared !== undefined && !declared.reference;
}

/** For each id at the top of a tool's input. */
export function* foreignIdChecks(tool: Tool, operation?: ResourceOperation): Iterable<Check> {
  const ids = Object.keys(tool.input.properties ?? {}).filter(
    (name) => (ID_NAME.test(name) || takesUuid(tool, name)) && !isOnlyStored(name, operation),
  );
  // A refused call changes nothing, so an example's next check can use the same records.
  const unchanged = new Map<Example, Pair>();
  async function run(harness: Harness, example: Example, field: string, text?: string) {
    const kept = unchanged.get(example);
    unchanged.delete(example);
    const pair = kept?.harness === harness ? kept : await setUpPair(harness, example);
    await tryId(pair, tool, field, text);
    unchanged.set(example, pair);
  }

  for (const field of ids) {
    const foreign = `finds nothing for another workspace's ${field}`;
    const examples = tool.examples.filter(({ from, error }) => from?.[field] && error !== "NOT_FOUND");
    // A list's filter matches nothing rather than fail, and the check of reads covers every list.
    if (examples.length === 0 && !tool.page)
      yield skipped("isolation", foreign, `Add an example that takes ${field} \`from\` another tool.`);
    for (const example of examples) {
      const check = (title: string, text?: string): Check => ({
        kind: "isolation",
        title,
        run: (harness) => run(harness, example, field, text),
      });
      yield check(foreign);
      yield check(`finds nothing where ${field} is no id`, "no-id");
    }
  }
}

type Pair = Awaited<ReturnType<typeof setUpPair>>;

/** Two workspaces, and the example's input in each. */
async function setUpPair(harness: Harness, example: Example) {
  const [ours, theirs] = [await harness.owner(), await harness.owner()];
  const input = await exampleInput(harness.options, example, ours);
  return { harness, ours, theirs, input, theirInput: await exampleInput(harness.options, example, theirs) };
}

/** Calls with `text` in the field, or else with the id that the example has in the other workspace. */
async function tryId(pair: Pair, tool: Tool, field: string, text?: string) {
  const { harness, ours, theirs, input } = pair;
  const foreign = pair.theirInput[field];
  if (!isUuid(foreign) || foreign === input[field])
    throw new Skipped(
      `The example's ${field} is no UUID of its own workspace. Try it in a test of your own.`,
    );

  const token = await ours.tokenFor(tool.name);
  const answer = await harness.withoutChange([ours.workspace, theirs.workspace], () =>
    harness.call(token, tool.name, { ...input, [field]: text ?? foreign }),
  );
  if (text && takesUuid(tool, field)) expectStatus(answer, 400, "INVALID_FIELD");
  else if (!tool.page || answer.status !== 200) expectStatus(answer, 404, "NOT_FOUND");
  else if ((answer.data[tool.page.items] as unknown[]).length > 0)
    throw new Finding("The list should be empty.", answer);
}

/** Gives the checks that a read shows no row of a workspace which has used all of `tools`. They share that workspace. */
export function leakChecks(tools: Tool[]): (tool: Tool) => Check[] {
  const scenes = new WeakMap<Harness, ReturnType<typeof setUp>>();

  async function setUp(harness: Harness) {
    const theirs = await harness.owner();
    for (const { name } of tools) await theirs.tokenFor(name);
    const atFirst = await harness.digests(theirs.workspace);
    const results = new Map<string, Input>();
    const unused: string[] = [];
    // Reads go last, so that one which remembers its answer has something to remember.
    for (const tool of tools.toSorted((a, b) => Number(a.effect === "read") - Number(b.effect === "read"))) {
      const [example = { input: {} }] = tool.examples;
      try {
        const input = await exampleInput(harness.options, example, theirs, results);
        const { status, data } = await theirs.call(tool.name, input);
        // Kept for later examples, since running this one again could repeat a unique name.
        if (status < 300 && !results.has(tool.name)) results.set(tool.name, data);
      } catch {
        // That tool's own checks say why.
        if (tool.effect !== "read") unused.push(tool.name);
      }
    }
    const digests = await harness.digests(theirs.workspace);
    const tables = [...Object.keys(digests).filter((table) => digests[table] !== null), "svc_receipts"];
    const rows = await Promise.all(tables.map((table) => harness.rows(theirs.workspace, table)));
    const ids = rows
      .flat()
      .flatMap(({ id }) => (typeof id === "string" && id.length >= SHORTEST_ID ? id : []));
    const hasRows = changedTables(atFirst, digests).length > 0;
    return { ids, hasRows, unused, ours: await harness.owner(), results: new Map<string, Input>() };
  }

  return (tool) => {
    if (tool.effect !== "read") return [];
    const title = "shows no row of another workspace";
    const examples = [...tool.examples.slice(0, 1), ...(tool.input.required?.length ? [] : [{ input: {} }])];
    if (examples.length === 0) return [skipped("isolation", title, NEEDS_EXAMPLE)];
    async function run(harness: Harness) {
      const scene = scenes.get(harness) ?? setUp(harness);
      scenes.set(harness, scene);
      const { ids, hasRows, unused, ours, results } = await scene;
      for (const example of examples) {
        const answer = await ours.call(
          tool.name,
          await exampleInput(harness.options, example, ours, results),
        );
        const shown = ids.find((id) => answer.text.includes(id));
        if (shown) throw new Finding(`The answer has ${shown}, which belongs to another workspace.`, answer);
      }
      if (unused.length > 0)
        throw new Skipped(
          `The other workspace lacks the rows of ${unused.join(", ")}. Get their first examples to run.`,
        );
      if (!hasRows)
        throw new Skipped("No example stores a row that could be shown. Give one to a tool that writes.");
    }
    return [{ kind: "isolation", title, run }];
  };
}
