import { describe, expect, test } from "vitest";
import { contractChecker } from "../support/contract-checker.ts";
import { inputOf, statusOf } from "../support/examples.ts";
import { apiTools, catalog } from "../support/projects.ts";
import { useServer } from "../support/server.ts";

const server = useServer();
const { checkEvent } = contractChecker(catalog.openApi());

describe.each(apiTools)("$name", (tool) => {
  test("has an example, which the catalog-wide tests start from", () => {
    expect(tool.examples).not.toEqual([]);
  });

  test.each(tool.examples)("example %$ works as shown", async (example) => {
    const workspace = await server.workspace();
    const answer = await workspace.call(tool.name, await inputOf(example, workspace));

    expect([answer.status, answer.error?.code], answer.text).toEqual([
      statusOf(tool, example),
      example.error,
    ]);
    if (example.output && tool.effect !== "propose")
      expect(answer.data ?? answer.body).toMatchObject(example.output);
    for (const { event, data } of await workspace.rows("svc_outbox"))
      expect(checkEvent(event, data)).toEqual([]);
  });
});
