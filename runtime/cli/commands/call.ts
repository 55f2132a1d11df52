import { call } from "../../client/call.ts";
import { heldBack } from "../../client/held-back.ts";
import { allPages } from "../callers/all-pages.ts";
import { connect, requireToken } from "../callers/connection.ts";
import { inputFrom, readWords } from "../callers/flags.ts";
import { fetchTools, findTool, listingOf } from "../callers/remote-tools.ts";
import { showAnswer } from "../callers/show-answer.ts";
import { toolHelp } from "../callers/tool-help.ts";
import { inert, print, terminalWidth, wrongUsage } from "../output.ts";
import { HELD_BACK } from "../report-failure.ts";

export async function callCommand(given: string[], showUsage?: () => void): Promise<void> {
  const words = readWords(given);
  if (words.tool === undefined) {
    if (words.help) return showUsage?.();
    throw wrongUsage("Name a tool first: svc call <tool> [--<field> value ...]. `svc tools` lists them.");
  }
  const connection = connect();
  const tool = findTool(await fetchTools(connection), words.tool);
  if (words.help) {
    const { description, fields, required, examples } = tool;
    const described = { ...listingOf(tool), description, fields, required, examples };
    return print(words, { tool: described }, toolHelp(tool, terminalWidth()));
  }

  const input = await inputFrom(words, tool);
  requireToken(connection);
  if (tool.deprecated) console.error(inert(`svc: ${tool.name} is deprecated. Its --help says more.`));
  const { all = false, idempotencyKey } = words;
  const answer =
    all && tool.route.rows
      ? await allPages(connection.send, tool.route, input, { idempotencyKey })
      : await call(connection.send, tool.route, input, { idempotencyKey, whole: all });
  print(words, answer, words.json ? "" : showAnswer(tool, input, answer, terminalWidth()));
  if (heldBack(tool.route, answer)) process.exitCode = HELD_BACK;
}
