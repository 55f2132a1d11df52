// Calls meet on the same records far more often within one module. TEST_SEED gives other calls.
import { expect, test } from "vitest";
import { onPostgres } from "../support/postgres.ts";
import { randomUndo, undoableTools } from "../support/random-undo.ts";
import { useServer } from "../support/server.ts";

const server = useServer();
const CALLS = 80;
const UNDO = "change_propose_undo";
const modules = [...new Set(undoableTools.flatMap(({ module, name }) => (name === UNDO ? [] : module)))];

// Each database gets calls of its own.
const offset = onPostgres ? 2 : 1;

test.each(modules)(
  "many calls to the tools of %s, with undos among them, are undone and redone",
  async (wanted) => {
    const tools = undoableTools.filter(({ module, name }) => module === wanted || name === UNDO);
    const calls = await randomUndo(server, tools, Math.min(8, Math.ceil(CALLS / tools.length)), offset);
    expect(calls.filter(({ hasChanged }) => hasChanged).length).toBeGreaterThan(tools.length);
  },
);
