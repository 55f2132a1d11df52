import { Command, CommanderError } from "commander";
import { errorCode, Failure } from "../failure.ts";
import { addAdminCommands } from "./usage/admin.ts";
import { addProjectCommands } from "./usage/project.ts";

/** Only the commands' usage is loaded up front. Each one's code is imported when it runs. */
function buildProgram(): Command {
  const program = new Command("svc")
    .description("Governed tools over a business's records, for scripts and AI agents.")
    .exitOverride()
    .showHelpAfterError("Add --help to see the usage.");
  addProjectCommands(program);
  addAdminCommands(program);
  return program;
}

export async function main(argv: string[]): Promise<void> {
  // A reader such as `head` may close the pipe early.
  process.stdout.on("error", (error) => {
    if (errorCode(error) !== "EPIPE") throw error;
  });
  try {
    await buildProgram().parseAsync(argv);
  } catch (error) {
    if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : 2;
    else reportFailure(error, argv.includes("--json"));
  }
}

function reportFailure(error: unknown, asJson: boolean): void {
  const isRefusal = error instanceof Error && error.name === "ToolError";
  if (!isRefusal && !(error instanceof Failure)) throw error;
  const { message } = error as Error;
  process.exitCode = error instanceof Failure ? error.exitCode : 1;
  console.error(`svc: ${message}`);
  const code = errorCode(error) ?? (process.exitCode === 2 ? "USAGE" : "FAILED");
  if (asJson) console.log(JSON.stringify({ error: { code, message } }));
}
