import { isSvcError, SvcError } from "../client/errors.ts";
import { errorCode, Failure } from "../errors/failure.ts";
import { inert, print } from "./output.ts";

/** The exit code of a write that its key's leash put on a card or only described, so that a script does not go on as if it had happened. */
export const HELD_BACK = 3;

/** Prints a failure as one line. An unexpected error is thrown again, so that its stack is shown. */
export function reportFailure(error: unknown, argv: string[]): void {
  const failure = printError(error);
  if (/(?:^| )--(?:json|format[ =]json)(?: |$)/.test(argv.join(" ")))
    print({ json: true }, { error: failure }, "");
}

/** Sets the exit code and writes to standard error. Returns the error that `--json` prints. */
function printError(error: unknown): { code: string; message: string } {
  if (error instanceof Error && errorCode(error)?.startsWith("commander.")) {
    // Commander has printed its own message.
    process.exitCode = 2;
    const message =
      errorCode(error) === "commander.help" ? "Name a command." : error.message.replace(/^error: /, "");
    return { code: "USAGE", message };
  }
  const isRefusal = error instanceof SvcError || (error instanceof Error && error.name === "ToolError");
  if (!isRefusal && !(error instanceof Failure)) throw error;
  const { message } = error as Error;
  process.exitCode = error instanceof Failure ? error.exitCode : 1;
  if (isSvcError(error, "APPROVAL_REQUIRED", "DRY_RUN")) process.exitCode = HELD_BACK;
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
