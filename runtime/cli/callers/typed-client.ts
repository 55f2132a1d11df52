import { routes, type SvcClient } from "../../../generated/client.ts";
import { clientOver } from "../../client/build.ts";
import { connect, requireToken } from "./connection.ts";

/** For the commands that are written against built-in tools. */
export function connectClient(): SvcClient {
  const connection = connect();
  requireToken(connection);
  return clientOver<SvcClient>(routes, connection.send);
}
