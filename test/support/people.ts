import { randomUUID } from "node:crypto";
import { operate } from "../../runtime/doors/operator/operate.ts";
import { plainBrowser } from "./console.ts";
import { send } from "./server.ts";

export const PASSWORD = "a long enough password";
export const newAddress = () => `${randomUUID()}@example.com`;

/** What the operator can do for a person, and what a browser can do to sign in. */
export function peopleOf(server) {
  const ask = (action, person) => operate(server.services, { person, action });
  const browser = () => plainBrowser(`${server.url}/app`);
  const link = async (email) => (await ask("sign-in-link", email)).url;

  /** A new browser that has posted one form. `page` is where that led. */
  async function after(path, fields = {}) {
    const fresh = browser();
    return { ...fresh, page: await fresh.post(path, fields) };
  }

  return {
    browser,
    link,
    after,
    idToken: async (email) => (await ask("id-token", email)).id_token,
    signOut: (email) => ask("sign-out", email),
    byLink: async (email) => after(await link(email)),
    byPassword: (email, password = PASSWORD) => after("/app/sign-in", { email, password }),
    setPassword: async (signedIn, password = PASSWORD, fields = {}) =>
      signedIn.post("/app/account", { _csrf: await signedIn.csrf(), password, ...fields }),
    /** Whose session a browser holds, if anyone's. */
    whoIs: async ({ open }) => /Your account (\S+)/.exec((await open("/app/account")).text)?.[1],
    firstParty: (path, token, org, body = "{}", headers = {}) =>
      send(`${server.url}/v1/${path}`, {
        method: "POST",
        headers: {
          ...(token && { authorization: `Bearer ${token}` }),
          ...(org !== undefined && { "x-svc-org-id": org }),
          ...headers,
        },
        body,
      }),
  };
}
