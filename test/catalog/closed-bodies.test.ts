import fc from "fast-check";
import { beforeAll, describe, expect, test } from "vitest";
import { branchesOf, resolve, typesOf } from "../../runtime/contract/schema.ts";
import { fieldName } from "../../runtime/text/phrases.ts";
import { SEED, validFor } from "../support/arbitraries.ts";
import { apiTools } from "../support/projects.ts";
import { useServer } from "../support/server.ts";

const server = useServer();
let workspace;
beforeAll(async () => {
  workspace = await server.workspace();
});

/** For each closed object in the schema, at any depth and in any branch: a value with one stray field there. */
function* withStrayField(declared, definitions, path = []) {
  const schema = resolve(declared, definitions);
  // Deep enough to go round a recursive type.
  if (path.length > 8) return;
  for (const branch of branchesOf(schema) ?? []) yield* withStrayField(branch, definitions, path);
  if (schema.items) {
    for (const found of withStrayField(schema.items, definitions, [...path, 0]))
      yield { ...found, value: [found.value] };
  }
  if (!typesOf(schema).includes("object") || branchesOf(schema)) return;

  const [object] = fc.sample(validFor({ ...schema, type: "object" }, definitions), {
    seed: SEED,
    numRuns: 1,
  });
  if (!schema.additionalProperties)
    yield { field: fieldName([...path, "stray"]), value: { ...object, stray: 1 } };
  const members = {
    ...schema.properties,
    ...(schema.additionalProperties?.type && { any: schema.additionalProperties }),
  };
  for (const [name, member] of Object.entries(members)) {
    for (const found of withStrayField(member, definitions, [...path, name]))
      yield { ...found, value: { ...object, [name]: found.value } };
  }
}

describe.each(apiTools.filter(({ http }) => http?.method !== "GET"))("$name", (tool) => {
  test.each([...withStrayField(tool.input, tool.input.$defs)])("names $field", async ({ field, value }) => {
    const answer = await workspace.call(
      tool.name,
      tool.http ? { ...tool.examples[0].input, ...value, ...pathOnly(tool) } : value,
    );
    expect([answer.status, answer.error.code]).toEqual([400, "UNKNOWN_FIELD"]);
    expect(answer.error.message.match(/Unknown field \S+/g)).toEqual([`Unknown field ${field}.`]);
  });
});

/** A generated string could be empty, and so name another route. */
function pathOnly({ http, examples }) {
  return Object.fromEntries(
    Object.entries(examples[0].input).filter(([name]) => http.path.includes(`{${name}}`)),
  );
}
