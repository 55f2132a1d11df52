import fc from "fast-check";
import { beforeAll, describe, expect, test } from "vitest";
import { createAjv } from "../../../codegen/ajv.ts";
import { SEED, validFor } from "../../../codegen/conformance/arbitraries.ts";
import { forValidation, standalone } from "../../../codegen/model/schemas.ts";
import { contract, diff, tool } from "./contracts.ts";
import { randomSchemas } from "./random-schemas.ts";

/** Raise it for a longer search. */
const CHANGES = Number(process.env.DIFF_CHANGES ?? 900);
const VALUES = 30;

const [filling, checking] = [createAjv({ useDefaults: true }), createAjv()];
const asInput = ({ root, types }) => filling.compile(forValidation(root, types));

/** Who writes the values, the check that they were allowed to, and the check of whoever gets them. */
const ROLES = {
  input: ({ base, head }) => [base, asInput(base), asInput(head)],
  // A handler sends only what it declares, and a client reads it as published: open.
  output: ({ base, head }) => [
    head,
    checking.compile(forValidation(head.root, head.types)),
    checking.compile(standalone(base.root, base.types, "output")),
  ],
};

function trial(direction, change) {
  const [base, head] = [change.base, change.head].map(({ root, types }) =>
    contract({ tools: [tool({ [direction]: root })], types }),
  );
  const breaks = diff(base, head).findings.filter(({ verdict }) => verdict === "breaking");
  const [writer, mayWrite, takes] = ROLES[direction](change);
  const values = fc
    .sample(validFor(standalone(writer.root, writer.types, "input")), { seed: SEED, numRuns: VALUES })
    .filter((value) => mayWrite(structuredClone(value)));
  const refused = values.find((value) => !takes(structuredClone(value)));
  return { change, rules: [...new Set(breaks.map(({ rule }) => rule))], tried: values.length, refused };
}

const BOUNDS = [
  "type",
  "enum",
  "minimum",
  "maximum",
  "min-length",
  "max-length",
  "pattern",
  "format",
  "min-items",
  "max-items",
];

describe.each([
  [
    "input",
    ["removed", "required", "closed", "value-removed", "null-removed", "variant-removed"],
    "narrowed",
  ],
  ["output", ["optional", "value-added", "null-added", "variant-added"], "widened"],
])("random changes to an %s", (direction, memberRules, movement) => {
  let trials;
  beforeAll(() => {
    const next = randomSchemas(SEED);
    trials = Array.from({ length: CHANGES }, () => trial(direction, next()));
  });

  test("that are called compatible refuse no value that was good", () => {
    const compatible = trials.filter(({ rules }) => rules.length === 0);
    expect(compatible.find(({ refused }) => refused)).toBeUndefined();
    expect(compatible.filter(({ tried }) => tried >= VALUES / 2).length).toBeGreaterThan(CHANGES / 4);
  });

  test("would expose a diff that lacked any one of these rules", () => {
    const proven = trials
      .filter(({ rules, refused }) => rules.length === 1 && refused)
      .map(({ rules }) => rules[0]);
    const rules = [...memberRules, ...BOUNDS.map((bound) => `${bound}-${movement}`)];
    expect(rules.filter((rule) => !proven.includes(`${direction}-${rule}`))).toEqual([]);
  });

  test("that are called breaking mostly come with a value to show for it", () => {
    const broken = trials.filter(({ rules }) => rules.length > 0);
    expect(broken.filter(({ refused }) => refused).length / broken.length).toBeGreaterThan(0.8);
  });
});
