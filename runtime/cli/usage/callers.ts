import { type Command, Option } from "commander";
import { CALL_OPTIONS, CALLER_GROUP, callerCommand, SETTINGS } from "./command.ts";

const load = () => import("../commands/callers.ts");

export function addCallerCommands(program: Command): void {
  const caller = (name: string, description: string) => callerCommand(program, name, description);

  caller(
    "login",
    "Sign in with a code that you confirm in the console. The key lasts 90 days, and is saved for the other commands.",
  )
    .option("--url <url>", "The server to sign in to.")
    .option(
      "--scopes <scopes>",
      "The scopes to ask for, separated by commas. By default you choose them in the console.",
    )
    .action(async (flags) => (await import("../commands/login.ts")).login(flags));
  caller(
    "logout",
    "Revoke the saved key, and forget it. If the server cannot be reached, the key is kept and the exit code is 1.",
  )
    .option("--url <url>", "The server, if you are signed in to several.")
    .action(async (flags) => (await import("../commands/login.ts")).logout(flags));
  caller("health", "Check that the server is up.").action(async (flags) =>
    (await import("../commands/health.ts")).health(flags),
  );
  caller("scopes", "List the scopes, with their roles and tools.").action(async (flags) =>
    (await load()).scopes(flags),
  );
  caller("whoami", "Show the key's member, workspace and scopes.").action(async (flags) =>
    (await load()).whoami(flags),
  );
  caller("tools", "List the tools.")
    .argument("[words...]", "List only the tools that match every word.")
    .action(async (words, flags) => (await load()).tools(words, flags));

  caller("mcp", "Serve the tools to an MCP client over standard input and output.")
    .option("--view <view>", "With `compact`, list only a few tools that find, describe and call the others.")
    .option("--modules <modules>", "List only the tools of these modules, separated by commas.")
    .option("--tools <tools>", "List only these tools, beside those of any `--modules`.")
    .action(async (flags) => (await import("../commands/mcp.ts")).mcp(flags));

  // A tool's flags come from the server, so Commander passes every word on unread.
  program
    .command("call")
    .helpGroup(CALLER_GROUP)
    .summary("Call a tool.")
    .description("Call a tool. Each field of its input is a flag, and `svc call <tool> --help` shows them.")
    .usage("<tool> [--<field> value ...] [options]")
    .argument("[tool...]", "The tool's name, and then its fields.")
    .allowUnknownOption()
    .helpOption(false)
    .configureHelp({ visibleOptions: () => CALL_OPTIONS.map(([flags, text]) => new Option(flags, text)) })
    .addHelpText("after", SETTINGS)
    .action(async (words: string[], _, call: Command) =>
      (await import("../commands/call.ts")).callCommand(words, () => call.outputHelp()),
    );
}
