import { baseUrlOf } from "../../client/base-url.ts";
import { Failure } from "../../errors/failure.ts";
import { loginsFile, readLogins } from "../login/saved-logins.ts";

const DEFAULT_URL = "http://127.0.0.1:8787";

/** How long a command waits for its first answer. */
export const FIRST_CONTACT_MS = 10_000;

export interface Server {
  url: string;
  token: string | undefined;
}

/** The server to call and the token to send, from the settings or else from the saved logins. */
export function findServer(env: NodeJS.ProcessEnv = process.env): Server {
  const [givenUrl, givenToken] = [env.SVC_URL?.trim(), env.SVC_TOKEN?.trim()];
  const logins = givenUrl && givenToken ? [] : readLogins(loginsFile(env));
  const base = withSettingsErrors(() => baseUrlOf(givenUrl || logins[0]?.url || DEFAULT_URL));
  const url = new URL(base).href.replace(/\/$/, "");
  // A saved token goes to no server but its own.
  return { url, token: givenToken || logins.find((login) => login.url === url)?.token };
}

/** Reports the client's TypeError about a URL or a token as a mistake in the settings, where both came from. */
export function withSettingsErrors<Value>(use: () => Value): Value {
  try {
    return use();
  } catch (error) {
    if (error instanceof TypeError) throw new Failure(`Check SVC_URL and SVC_TOKEN. ${error.message}`, 2);
    throw error;
  }
}

export function notOurServer(url: string): Failure {
  return new Failure(`What answers at ${url} is not an svc server. Check SVC_URL.`);
}
