import { routes, type SvcClient } from "svc/client";
import { clientOver, connect, requireToken } from "svc/internal/cli";

/** A typed client for the server and the key that the settings or the saved login name. */
export function connectClient(): SvcClient {
  const connection = connect();
  requireToken(connection);
  return clientOver<SvcClient>(routes, connection.send);
}
