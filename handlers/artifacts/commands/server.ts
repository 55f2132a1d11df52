import { routes, type SvcClient, SvcError } from "svc/client";
import { clientOver, connect, requireToken, type Send } from "svc/internal/cli";

export interface Server {
  url: string;
  client: SvcClient;
  /** For a tool that the built-in client lacks, such as one of a project. */
  methodFor(tool: string, writes: boolean): unknown;
}

/** Connects a command that makes several calls, such as the steps of an upload. */
export function connectToServer(): Server {
  const connection = connect();
  const send: Send = async (...request) => {
    requireToken(connection);
    return connection.send(...request).catch(withoutIdempotencyKey);
  };
  const methodFor = (tool: string, writes: boolean) =>
    clientOver<{ tool: unknown }>({ tool: { method: "POST", path: `/v1/tools/${tool}`, writes } }, send).tool;
  return { url: connection.url, client: clientOver<SvcClient>(routes, send), methodFor };
}

/** An error with a key would advise repeating the call with `--idempotency-key`, which these commands do not have. */
function withoutIdempotencyKey(error: unknown): never {
  if (!(error instanceof SvcError)) throw error;
  throw new SvcError(error.code, error.message, { status: error.status, requestId: error.requestId });
}
