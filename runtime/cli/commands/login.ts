import { call } from "../../client/call.ts";
import { Failure } from "../../errors/failure.ts";
import { counted } from "../../text/phrases.ts";
import { connect } from "../callers/connection.ts";
import { awaitToken, revoke, startSignIn } from "../login/device-flow.ts";
import { loginsFile, readLogins, replaceLogin } from "../login/saved-logins.ts";
import { inert, type Printing, print, splitList } from "../output.ts";

const WHOAMI = { method: "POST", path: "/v1/tools/whoami", writes: false } as const;
const ON_THIS_MACHINE = /^http:\/\/(?:localhost|127(?:\.\d+){3}|\[::1\])(?:[:/]|$)/;

interface Identity {
  workspace: { name: string };
  member: { email: string };
  key: { scopes: string[] };
}

const serverOf = (given: string | undefined) =>
  connect({ ...process.env, SVC_TOKEN: "", ...(given !== undefined && { SVC_URL: given }) }).url;

export async function login(flags: Printing & { url?: string; scopes?: string }): Promise<void> {
  const [url, file] = [serverOf(flags.url), loginsFile(process.env)];
  if (url.startsWith("http:") && !ON_THIS_MACHINE.test(url))
    console.error(`svc: ${url} is not https, so others on the network can read the token.`);
  const scopes = flags.scopes === "all" ? [] : splitList(flags.scopes ?? "");
  if (flags.scopes !== undefined && flags.scopes !== "all" && scopes.length === 0)
    throw new Failure("--scopes is empty. Name some, or leave it out to choose in the console.", 2);

  const started = await startSignIn(url, scopes);
  const prompt = `Open this link, and check that it shows the code ${inert(started.userCode)}:\n\n  ${inert(started.link)}\n\nWaiting for you to approve it. Ctrl-C gives up.`;
  (flags.json ? console.error : console.log)(prompt);
  const token = await awaitToken(url, started);
  await save(file, url, token);

  const { data } = await call(connect({ SVC_URL: url, SVC_TOKEN: token }).send, WHOAMI, {});
  const { workspace, member, key } = data as Identity;
  const summary = `Signed in to ${workspace.name} as ${member.email}, with ${counted(key.scopes.length, "scope")}.`;
  print(flags, { url, workspace, member, key }, `${inert(summary)}\nThe token is in ${file}.`);
  if (process.env.SVC_TOKEN?.trim()) console.error("svc: SVC_TOKEN is set, and wins over this login.");
  else if (serverOf(undefined) !== url)
    console.error("svc: SVC_URL names another server, and wins over this login.");
}

/** A token that is not kept is revoked, so that no key stays live with nobody holding it. */
async function save(file: string, url: string, token: string): Promise<void> {
  const discard = (unused: string) =>
    revoke(url, unused).catch(() =>
      console.error("svc: An unused key is still live. Revoke it in the console."),
    );
  let replaced: string | undefined;
  try {
    replaced = replaceLogin(file, url, token);
  } catch (error) {
    await discard(token);
    throw error;
  }
  if (replaced !== undefined) await discard(replaced);
}

export async function logout(flags: Printing & { url?: string }): Promise<void> {
  const [url, file] = [serverOf(flags.url), loginsFile(process.env)];
  const saved = readLogins(file).find((one) => one.url === url);
  if (!saved) return print(flags, { url, revoked: false }, `No login is saved for ${url}.`);
  await revoke(url, saved.token).catch((error: Error) => {
    throw new Failure(
      `${inert(error.message)} The key is not revoked, so it stays in ${file}. Try again later.`,
    );
  });
  replaceLogin(file, url);
  print(flags, { url, revoked: true }, `Signed out of ${url}. The key is revoked.`);
  const [next] = readLogins(file);
  if (next && serverOf(undefined) === next.url) console.error(`svc: Commands now go to ${next.url}.`);
}
