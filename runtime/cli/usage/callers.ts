import type { Command } from "commander";
import { CALL_OPTIONS } from "./call-options.ts";
import { command } from "./command.ts";

const SETTINGS = "\nSettings: SVC_URL (by default http://127.0.0.1:8787) and SVC_TOKEN.";

const load = () => import("../commands/callers.ts");

export function addCallerCommands(program: Command): void {
  program.commandsGroup("Call a server:");
  const caller = (usage: string, description: string) =>
    command(program, usage, description).addHelpText("after", SETTINGS);

  caller("health", "check that the server is up").action(async (flags) => (await load()).health(flags));
  caller("scopes", "list the scopes, with their roles and tools").action(async (flags) =>
    (await load()).scopes(flags),
  );
  caller("whoami", "show the token's member, workspace and scopes").action(async (flags) =>
    (await load()).whoami(flags),
  );
  caller("tools [words...]", "list the tools, or those that match every word").action(async (words, flags) =>
    (await load()).tools(words, flags),
  );

  // A tool's flags come from the server, so Commander passes every word on unread.
  program
    .command("call")
    .description("call a tool; `svc call <tool> --help` shows its fields")
    .usage("<tool> [--<field> value ...] [options]")
    .argument("[tool...]")
    .allowUnknownOption()
    .helpOption(false)
    .addHelpText("after", `\n${CALL_OPTIONS}\n${SETTINGS}`)
    .action(async (words: string[], _, call: Command) =>
      (await import("../commands/call.ts")).callCommand(words, () => call.outputHelp()),
    );
}
