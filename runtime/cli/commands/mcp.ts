import { connect, requireToken } from "../callers/connection.ts";
import { relayTo } from "../mcp/relay.ts";

const NEWLINE = 10;

/** As bytes, and split at line feeds alone: `readline` would also split at a separator inside a JSON string. */
async function* linesOf(input: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  let started: Buffer[] = [];
  for await (let chunk of input) {
    for (let end = chunk.indexOf(NEWLINE); end >= 0; end = chunk.indexOf(NEWLINE)) {
      yield Buffer.concat([...started, chunk.subarray(0, end)]);
      [started, chunk] = [[], chunk.subarray(end + 1)];
    }
    started.push(chunk);
  }
  yield Buffer.concat(started);
}

/** Standard output carries the protocol and nothing else. When the input ends, open calls are still answered. */
export async function mcp({ modules, tools }: { modules?: string; tools?: string }): Promise<void> {
  const connection = connect();
  const token = requireToken(connection);
  const url = new URL(`${connection.url}/mcp`);
  if (modules !== undefined) url.searchParams.set("modules", modules);
  if (tools !== undefined) url.searchParams.set("tools", tools);
  const relay = relayTo(url.href, token);
  if (process.stdin.isTTY)
    console.error(`svc: waiting for an MCP client's messages, to pass them to ${url.href}. Ctrl-D ends it.`);

  for await (const line of linesOf(process.stdin)) {
    if (line.toString().trim() === "") continue;
    // Not awaited, so that a slow call holds up no other.
    void relay(line).then((answers) => process.stdout.write(answers.map((answer) => `${answer}\n`).join("")));
  }
}
