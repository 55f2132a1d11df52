import { Command, CommanderError } from "commander";
import { addAdminCommands } from "./usage/admin.ts";
import { addAgentCommands } from "./usage/agent.ts";
import { addCallerCommands } from "./usage/callers.ts";
import { addFileCommands } from "./usage/files.ts";
import { addImportCommands } from "./usage/imports.ts";
import { addProjectCommands } from "./usage/project.ts";

/** Only the commands' usage is loaded up front. Each one's code is imported when it runs. */
function buildProgram(): Command {
  const program = new Command("svc")
    .description("Governed tools over a business's records, for scripts and AI agents.")
    .addHelpText("after", "\nsvc --version prints the package's version.")
    .exitOverride()
    .showHelpAfterError("Add --help to see the usage.");
  addProjectCommands(program);
  addCallerCommands(program);
  addFileCommands(program);
  addImportCommands(program);
  addAgentCommands(program);
  addAdminCommands(program);
  return program;
}

export async function runProgram(argv: string[]): Promise<void> {
  try {
    await buildProgram().parseAsync(argv);
  } catch (error) {
    // Commander throws after it has printed the help, too.
    if (!(error instanceof CommanderError && error.exitCode === 0)) throw error;
  }
}
