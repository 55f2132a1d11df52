import type { Services } from "../../core/services.ts";
import { ToolError } from "../../errors/tool-error.ts";
import { addressOf, membershipsOf } from "../../identity/accounts.ts";
import { newSignInLink } from "../../identity/links.ts";
import { signOutEverywhere } from "../../identity/sign-out.ts";
import { quoted } from "../../text/phrases.ts";

const LINK_MINUTES = 24 * 60;

export interface PersonRequest {
  person: string;
  action: "sign-in-link" | "id-token" | "sign-out";
}

export async function actOnPerson(
  services: Services,
  { person, action }: PersonRequest,
): Promise<Record<string, string>> {
  const email = addressOf(person);
  // A mistyped address must not look like a sign-out that worked.
  if (email === undefined || (await membershipsOf(services.database, email)).length === 0)
    throw new ToolError(
      "NOT_FOUND",
      `${quoted(person)} is not a member of any workspace. \`svc admin member set\` adds one.`,
    );
  switch (action) {
    case "sign-in-link":
      return { url: await newSignInLink(services, email, LINK_MINUTES) };
    case "id-token": {
      const { mintIdToken } = await import("../../identity/built-in-issuer.ts");
      return { id_token: await mintIdToken(services, email) };
    }
    case "sign-out":
      await signOutEverywhere(services.database, email);
      return { email };
  }
}
