import { expect, test } from "vitest";
import { catalog } from "../support/projects.ts";
import { randomUndo, undoableTools } from "../support/random-undo.ts";
import { useServer } from "../support/server.ts";

const server = useServer();

/** The first builds again what is derived from an Artifact. The second only gives a URL to upload to. */
const CHANGE_NOTHING = ["artifact_refresh", "artifact_upload_presign"];

test("random calls by one key to every tool with `undo: full` are undone, and come back when that is undone", async () => {
  const calls = await randomUndo(server, undoableTools, 1);
  const accepted = calls.filter(({ status }) => status < 300);
  expect(accepted.length).toBeGreaterThan(calls.length / 2);
  expect(accepted.map(({ tool }) => tool)).toEqual(expect.arrayContaining(CHANGE_NOTHING));

  const idle = () =>
    undoableTools.filter(({ name }) => !calls.some(({ tool, hasChanged }) => tool === name && hasChanged));
  // Another call may have taken away what a tool needed, so that tool gets a workspace to itself.
  for (const tool of idle().filter(({ name }) => !CHANGE_NOTHING.includes(name)))
    calls.push(...(await randomUndo(server, [tool], 3)));
  expect(idle().map(({ name }) => name)).toEqual(CHANGE_NOTHING);
});

test("a tool that changes a table without a history does not pass", async () => {
  await expect(randomUndo(server, [catalog.tools.get("brief_propose_edit")], 1)).rejects.toThrow(
    /In brief_versions, the row \S+ is left over\. That table has no history/,
  );
});

test("nor does one whose changes the undo leaves", async () => {
  const update = catalog.tools.get("van_update");
  const { undo } = update;
  update.undo = "none";
  await expect(
    randomUndo(server, [update], 1).finally(() => Object.assign(update, { undo })),
  ).rejects.toThrow(/In fleet_vans, \w+ of \S+ is .+, not .+\. Mend its rules/);
});
