import { harnessOver } from "./conformance.ts";

/** A digest of everything that a workspace has stored, except its receipts. Equal digests mean nothing changed. */
export function businessRows(server, workspace) {
  server.harness ??= harnessOver(server);
  return server.harness.digests(workspace);
}
