import { type DestinationStream, type Logger, pino } from "pino";
import { errorCode } from "../errors/failure.ts";
import { standardError } from "./destination.ts";
import { withoutSecrets, withoutTokens } from "./redact.ts";

export type { DestinationStream, Logger };

/** Only these members are logged. Libraries hang queries, parameters and headers on their errors. */
function describeError(error: unknown) {
  if (!(error instanceof Error)) return { message: withoutTokens(String(error)) };
  const { name, message, stack = "" } = error;
  return { type: name, code: errorCode(error), message: withoutTokens(message), stack: withoutTokens(stack) };
}

/** One for the process, however many services it starts, since each would add a listener for its exit. */
let sharedDestination: DestinationStream | undefined;

/** JSON lines. By default they go to standard error, which leaves standard output to a command's result. */
export function createLogger(level: string, destination?: DestinationStream, secrets: string[] = []): Logger {
  if (!destination) sharedDestination ??= standardError();
  return pino(
    {
      level,
      base: undefined,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
      hooks: { streamWrite: withoutSecrets(secrets) },
      serializers: { err: describeError },
    },
    destination ?? sharedDestination,
  );
}
