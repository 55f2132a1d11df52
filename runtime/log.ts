import { type DestinationStream, type Logger, pino } from "pino";
import { errorCode } from "./failure.ts";
import { withoutTokens } from "./identity/tokens.ts";

export type { Logger };

/** If nothing reads the log, further lines are dropped rather than fill the memory. */
const MOST_UNWRITTEN_BYTES = 16 * 2 ** 20;

/** Only these members are logged. Libraries hang queries, parameters and headers on their errors. */
function describeError(error: unknown) {
  if (!(error instanceof Error)) return { message: withoutTokens(String(error)) };
  const { name, message, stack = "" } = error;
  return { type: name, code: errorCode(error), message: withoutTokens(message), stack: withoutTokens(stack) };
}

/** JSON lines. By default they go to standard error, which leaves standard output to a command's result. */
export function createLogger(level: string, destination?: DestinationStream): Logger {
  return pino(
    {
      level,
      base: undefined,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
      serializers: { err: describeError },
    },
    // A write for each line would cost a tenth of a request. What is left is written at exit.
    destination ??
      pino.destination({
        fd: 2,
        sync: false,
        minLength: 8192,
        periodicFlush: 100,
        maxLength: MOST_UNWRITTEN_BYTES,
      }),
  );
}
