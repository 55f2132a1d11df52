import { Command, CommanderError } from "commander";
import { SvcError } from "../client/errors.ts";
import { errorCode, Failure } from "../failure.ts";
import { inert, print } from "./output.ts";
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

export async function main(argv: string[]): Promise<void> {
  // A reader such as `head` may close the pipe early.
  process.stdout.on("error", (error) => {
    if (errorCode(error) !== "EPIPE") throw error;
  });
  try {
    await buildProgram().parseAsync(argv);
  } catch (error) {
    const failure = reportFailure(error);
    if (failure && /(?:^| )--(?:json|format[ =]json)(?: |$)/.test(argv.join(" ")))
      print({ json: true }, { error: failure }, "");
  }
}

/** Sets the exit code and tells the person. It gives what a script should be told. */
function reportFailure(error: unknown): { code: string; message: string } | undefined {
  if (error instanceof CommanderError) {
    // Commander has printed its own words, or the help.
    process.exitCode = error.exitCode === 0 ? 0 : 2;
    const message =
      error.code === "commander.help" ? "Name a command." : error.message.replace(/^error: /, "");
    return error.exitCode === 0 ? undefined : { code: "USAGE", message };
  }
  const isRefusal = error instanceof SvcError || (error instanceof Error && error.name === "ToolError");
  if (!isRefusal && !(error instanceof Failure)) throw error;
  const { message } = error as Error;
  process.exitCode = error instanceof Failure ? error.exitCode : 1;
  console.error(`svc: ${error instanceof SvcError ? inert(explain(error)) : message}`);
  return { code: errorCode(error) ?? (process.exitCode === 2 ? "USAGE" : "FAILED"), message };
}

function explain({ code, message, status = 0, requestId, idempotencyKey }: SvcError): string {
  const isUnanswered = code === "CONNECTION_FAILED";
  const mayHaveRun = idempotencyKey && (isUnanswered || code === "UNEXPECTED_RESPONSE" || status >= 500);
  const advice = mayHaveRun
    ? ` It may have run: repeat it with --idempotency-key ${idempotencyKey}`
    : isUnanswered && " Start the server, or set SVC_URL.";
  return `${code}: ${message}${advice || ""}${requestId ? ` (request ${requestId})` : ""}`;
}
