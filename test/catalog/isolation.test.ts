import { describe, expect, test } from "vitest";
import { isUuid } from "../../runtime/contract/formats.ts";
import { businessRows } from "../support/business-rows.ts";
import { inputOf } from "../support/examples.ts";
import { apiTools } from "../support/projects.ts";
import { useServer } from "../support/server.ts";

const server = useServer();

const isIdField = (name) => /(?:^id|_id|Id)$/.test(name);
const linkedIds = (tool) =>
  tool.examples.flatMap((example) =>
    Object.keys(example.from ?? {})
      .filter(isIdField)
      .map((field) => ({ example, field })),
  );

const idsTakenBy = (tool) => Object.keys(tool.input.properties).filter(isIdField);

// A list's filters match nothing rather than fail, and the last test here covers every list.
const toolsTakingIds = apiTools.filter((tool) => (tool.page ? linkedIds(tool) : idsTakenBy(tool)).length > 0);

describe.each(toolsTakingIds)("$name", (tool) => {
  if (!tool.page) {
    test("has an example for each id that it takes", () => {
      expect(linkedIds(tool).map(({ field }) => field)).toEqual(expect.arrayContaining(idsTakenBy(tool)));
    });
  }

  describe.each(linkedIds(tool))("$field", ({ example, field }) => {
    test.each(["another workspace's id", "text that is no id"])("finds nothing for %s", async (kind) => {
      const [ours, theirs] = [await server.workspace(), await server.workspace()];
      const [input, foreign] = [await inputOf(example, ours), await inputOf(example, theirs)];
      expect(isUuid(foreign[field])).toBe(true);
      const isForeign = kind === "another workspace's id";
      const before = [await businessRows(server, ours), await businessRows(server, theirs)];

      const answer = await ours.call(tool.name, { ...input, [field]: isForeign ? foreign[field] : "no-id" });

      if (!isForeign && tool.input.properties[field].format === "uuid")
        expect(answer.error?.code).toBe("INVALID_FIELD");
      else if (tool.page && answer.status === 200) expect(answer.data[tool.page.items]).toEqual([]);
      else expect([answer.status, answer.error?.code]).toEqual([404, "NOT_FOUND"]);
      expect([await businessRows(server, ours), await businessRows(server, theirs)]).toEqual(before);
    });
  });
});

test("no read shows a row of a workspace that has used every tool", async () => {
  const [ours, theirs] = [await server.workspace(), await server.workspace()];
  const results = new Map();
  for (const { name, examples } of apiTools) {
    const { status, data, body } = await theirs.call(name, await inputOf(examples[0], theirs, results));
    // Kept for later examples, since running this one again could repeat a unique name.
    if (status < 300 && !results.has(name)) results.set(name, data ?? body);
  }
  const theirIds = [];
  for (const table of Object.keys(await businessRows(server, theirs))) {
    theirIds.push(...(await theirs.rows(table)).flatMap(({ id }) => id ?? []));
  }
  theirIds.push(...(await theirs.rows("svc_receipts")).map(({ id }) => id));

  const ourResults = new Map();
  for (const tool of apiTools.filter(({ effect }) => effect === "read")) {
    const inputs = [
      await inputOf(tool.examples[0], ours, ourResults),
      ...(tool.input.required?.length ? [] : [{}]),
    ];
    for (const input of inputs) {
      const { text } = await ours.call(tool.name, input);
      expect(
        theirIds.filter((id) => text.includes(id)),
        tool.name,
      ).toEqual([]);
    }
  }
});
