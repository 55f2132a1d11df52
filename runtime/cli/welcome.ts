import type { Settings } from "../settings/index.ts";
import { DEMO_OWNER, type DemoWorkspace } from "./demo.ts";

/** What a person reads when the server starts. */
export function welcome(
  url: string,
  { databaseUrl, dataDir }: Settings,
  demo: DemoWorkspace | undefined,
): string {
  const storage =
    databaseUrl === undefined ? `the embedded database in ${dataDir}` : "the Postgres at DATABASE_URL";
  const paragraphs = [`svc is listening on ${url}, with ${storage}.\nThe API reference is at ${url}/docs`];
  if (demo?.sign_in_url) {
    paragraphs.push(
      `The demo workspace is ${demo.org}. Its key is in this line, and is shown only now:`,
      `  curl -s -X POST ${url}/v1/tools/${demo.first_tool} -H 'Authorization: Bearer ${demo.token}'`,
      "This link signs you in to its console as the owner, once:",
      `  ${demo.sign_in_url}`,
      ...(demo.first_undo ? [demo.first_undo] : []),
    );
  } else if (demo) {
    paragraphs.push(
      demo.token
        ? `The scopes have changed, so here is a new key to the demo workspace ${demo.org}, shown only now:`
        : "For another key to the demo workspace:",
      demo.token
        ? `  export SVC_TOKEN=${demo.token}`
        : `  npx svc admin key create --org ${demo.org} --email ${DEMO_OWNER} --scopes all`,
      "For a link that signs you in to its console:",
      `  npx svc admin sign-in-link --email ${DEMO_OWNER}`,
    );
  }
  paragraphs.push(
    "To make a workspace of your own:",
    "  npx svc admin workspace create --name 'Your business' --owner you@example.com",
  );
  return `${paragraphs.join("\n\n")}\n`;
}
