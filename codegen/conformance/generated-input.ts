import fc, { type Arbitrary } from "fast-check";
import type { Tool } from "../../runtime/contract/catalog.ts";
import { hostileValue, validFor } from "./arbitraries.ts";
import { type Check, Finding, NEEDS_EXAMPLE, Skipped, skipped } from "./check.ts";
import { exampleInput, type Input } from "./example-input.ts";
import type { Harness } from "./harness.ts";

/** Each step towards a simpler failing input is a call, and a long text has thousands of steps. */
const MOST_SHRINKS = 300;

export function* generatedInputChecks(tool: Tool): Iterable<Check> {
  const { input: schema, examples } = tool;
  const [example = { input: {} }] = examples;

  /** Gives how far the best input got. `ids` are real, so they get an input past the handler's look-ups. */
  async function expectNo500(harness: Harness, inputs: (filled: Input, ids: Input) => Arbitrary<Input>) {
    const owner = await harness.owner();
    const filled = await exampleInput(harness.options, example, owner);
    const ids = Object.fromEntries(Object.entries(filled).filter(([field]) => example.from?.[field]));
    let failure: unknown;
    let [shrinks, wasValid, wasAccepted] = [0, false, false];
    const property = fc.asyncProperty(inputs(filled, ids), async (input) => {
      if (failure && ++shrinks > MOST_SHRINKS) return;
      wasValid ||= tool.validate(structuredClone(input));
      try {
        const answer = await owner.call(tool.name, input);
        wasAccepted ||= answer.status < 300;
        if (answer.status >= 500) throw new Finding(`It answered ${answer.status}.`, answer);
      } catch (error) {
        failure = error;
        // A call that got no answer would hold up each step.
        if (!(error instanceof Finding && error.call.status > 0)) shrinks = MOST_SHRINKS;
        throw error;
      }
    });
    await fc.check(property, { seed: harness.options.seed, numRuns: harness.options.runs });
    if (failure) throw failure;
    return { wasValid, wasAccepted };
  }

  yield {
    kind: "generated input",
    title: "answers any input that its schema allows",
    async run(harness) {
      const { wasValid, wasAccepted } = await expectNo500(harness, (_, ids) =>
        fc.tuple(validFor(schema) as Arbitrary<Input>, fc.nat(4)).map(([input, dice]) => {
          // A cursor that the server did not issue is refused.
          const { cursor: _, ...firstPage } = input;
          return { ...(tool.page ? firstPage : input), ...(dice > 0 && ids) };
        }),
      );
      if (!wasValid)
        throw new Skipped(
          "No input could be generated to fit. Give `examples` to each field with a `pattern`.",
        );
      if (!wasAccepted && examples.length === 0)
        throw new Skipped(
          "Every generated input was refused. Add an example that takes its ids `from` other tools.",
        );
    },
  };

  const fields = Object.entries(schema.properties ?? {});
  if (fields.length === 0) return;
  const title = "answers its example with any one field changed";
  async function run(harness: Harness) {
    await expectNo500(harness, (filled) =>
      fc
        .constantFrom(...fields)
        .chain(([name, field]) =>
          fc
            .oneof(hostileValue, validFor(field, schema.$defs))
            .map((value) => ({ ...filled, [name]: value })),
        ),
    );
  }
  const hasBase = examples.length > 0 || !schema.required?.length;
  yield hasBase ? { kind: "generated input", title, run } : skipped("generated input", title, NEEDS_EXAMPLE);
}
