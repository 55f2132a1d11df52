import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { hostileValue, SEED, validFor } from "../support/arbitraries.ts";
import { inputOf } from "../support/examples.ts";
import { apiTools } from "../support/projects.ts";
import { useServer } from "../support/server.ts";

const server = useServer();
const RUNS = {
  seed: Number(process.env.TEST_SEED ?? SEED),
  numRuns: Number(process.env.TEST_RUNS ?? 25),
  endOnFailure: true,
};

// A generated path parameter would mostly miss the route, and one fixture tool exists to fail.
describe.each(apiTools.filter(({ http, name }) => !http?.path.includes("{") && name !== "lab_misbehave"))(
  "$name",
  (tool) => {
    /** Real ids get the input past the handler's look-ups, to where the rest of it is used. */
    async function expectNo500(inputs) {
      const workspace = await server.workspace();
      const example = await inputOf(tool.examples[0], workspace);
      const ids = Object.fromEntries(
        Object.keys(tool.examples[0].from ?? {}).map((field) => [field, example[field]]),
      );
      const property = fc.asyncProperty(inputs(example, ids), async (input) => {
        const { status } = await workspace.call(tool.name, input);
        expect(
          status,
          server.logs.findLast((line) => line.includes("request failed")),
        ).toBeLessThan(500);
      });
      await fc.assert(property, RUNS);
    }

    test("answers any input that its schema allows", () =>
      expectNo500((_, ids) =>
        fc
          .tuple(validFor(tool.input), fc.nat(4))
          .map(([{ cursor: _, ...input }, dice]) => (dice === 0 ? input : { ...input, ...ids })),
      ));

    const fields = Object.keys(tool.input.properties);
    if (fields.length === 0) return;
    test("answers its example with any one field changed", () =>
      expectNo500((example) =>
        fc
          .constantFrom(...fields)
          .chain((field) =>
            fc
              .oneof(hostileValue, validFor(tool.input.properties[field], tool.input.$defs))
              .map((value) => ({ ...example, [field]: value })),
          ),
      ));
  },
);
