import { PassThrough } from "node:stream";
import { expect, onTestFinished, test, vi } from "vitest";
import { runSvc } from "../../support/cli.ts";
import { eventually, held, mail, newInvoice, useAgent } from "./support.ts";

const { server, script } = useAgent();

const COLUMNS = 60;
const [CTRL_C, CTRL_D] = ["\x03", "\x04"];

/** What a terminal shows after this output. It knows only the moves that readline makes. */
function screenOf(output) {
  let [rows, row, column] = [[""], 0, 0];
  for (const [all, count, move] of output.replaceAll("\x1b", "␛").matchAll(/␛\[(\d*)(\w)|[\s\S]/g)) {
    if (move === "A") row -= count;
    else if (move === "G") column = count - 1;
    else if (move === "J") rows = [...rows.slice(0, row), (rows[row] ?? "").slice(0, column)];
    else if (all === "\n") [row, column] = [row + 1, 0];
    else if (!move && all !== "\r") {
      if (column === COLUMNS) [row, column] = [row + 1, 0];
      rows[row] = (rows[row] ?? "").slice(0, column++) + all;
    }
  }
  return rows.join("\n");
}

/** `svc session chat`, with standard input and output made to pass for a terminal. */
async function openChat({ token }) {
  const keyboard = Object.assign(new PassThrough(), { isTTY: true });
  const stdin = vi.spyOn(process, "stdin", "get").mockReturnValue(keyboard);
  const { isTTY, columns } = process.stdout;
  Object.assign(process.stdout, { isTTY: true, columns: COLUMNS });
  onTestFinished(() => {
    stdin.mockRestore();
    Object.assign(process.stdout, { isTTY, columns });
  });
  const printed = { stdout: "", stderr: "" };
  const ended = runSvc("session chat", { SVC_URL: server.url, SVC_TOKEN: token, TERM: "xterm" }, printed);
  const screen = () => screenOf(printed.stdout);
  const shows = (text) => eventually(screen).toContain(text);
  await shows("Type a message");
  return { ended, screen, shows, type: (keys) => keyboard.write(keys) };
}

test("events go above a long line that is being typed, guidance on hold says so, and Ctrl-C cancels", async () => {
  const workspace = await server.workspace();
  const pause = held({ text: "First.", calls: [mail(await newInvoice(workspace))] });
  const chat = await openChat(workspace);
  chat.type(`${script(pause, "Second.").goal}\r`);
  await pause.asked;
  for (const key of `Never mind${".".repeat(2 * COLUMNS)}`) chat.type(key);
  pause.release();
  await chat.shows("awaiting approval");
  expect(chat.screen().match(/First|Second|Never/g)).toEqual(["First", "Second", "Never"]);

  chat.type("\r");
  await chat.shows("once an owner has decided");
  chat.type(CTRL_C);
  await chat.shows("cancelled");
  chat.type(CTRL_C);
  expect((await chat.ended).code).toBe(0);
});

test("the chat outlasts a server that is away, and Ctrl-D leaves the run going", async () => {
  const workspace = await server.workspace();
  const [first, second] = [held({ text: "Back.", calls: [["whoami"]] }), held("Done.")];
  const chat = await openChat(workspace);
  chat.type(`${script(first, second).goal}\r`);
  await first.asked;
  await eventually(async () => (await workspace.rows("svc_receipts")).map(({ tool }) => tool)).toContain(
    "agent_session_events_list",
  );
  const away = vi.spyOn(server.services, "authenticateKey").mockRejectedValue(new Error("Away."));
  onTestFinished(() => away.mockRestore());
  await eventually(() => away.mock.calls.length).toBeGreaterThan(1);
  away.mockRestore();
  first.release();
  await chat.shows("Back.");
  chat.type(CTRL_D);
  const { code, stdout } = await chat.ended;
  expect([code, stdout.match(/Still trying|The run goes on/g)]).toEqual([
    0,
    ["Still trying", "The run goes on"],
  ]);
  second.release();
});
