import { connect, readPublic } from "../callers/connection.ts";
import { fetchTools, listingOf } from "../callers/remote-tools.ts";
import { details, type Printing, print, table, terminalWidth } from "../output.ts";
import { callCommand } from "./call.ts";

interface Scope {
  scope: string;
  description: string;
  roles: string[];
  tools: string[];
}

export async function scopes(flags: Printing): Promise<void> {
  const answer = await readPublic(connect(), "/v1/scopes", "scopes");
  // A scope can have a dozen tools, which no table's cell would hold.
  const blocks = (answer.scopes as Scope[]).map(({ scope, description, roles, tools }) =>
    details(Object.entries({ scope, allows: description, roles, tools }), terminalWidth()),
  );
  print(flags, answer, blocks.join("\n\n"));
}

export function whoami({ json }: Printing): Promise<void> {
  return callCommand(json ? ["whoami", "--json"] : ["whoami"]);
}

export async function tools(words: string[], flags: Printing): Promise<void> {
  const matching = (await fetchTools(connect())).filter(
    ({ name, module, scope, risk, effect, description }) => {
      const text = [name, module, scope, risk, effect, description].join(" ").toLowerCase();
      return words.every((word) => text.includes(word.toLowerCase()));
    },
  );
  const listed = matching.map(listingOf);
  const rows = listed.map((tool) =>
    tool.deprecated ? { ...tool, summary: `Deprecated. ${tool.summary}` } : tool,
  );
  print(flags, { tools: listed }, table(rows, ["name", "risk", "scope", "summary"], terminalWidth()));
}
