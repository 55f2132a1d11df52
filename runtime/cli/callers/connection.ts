import { SvcError } from "../../client/errors.ts";
import type { Answer } from "../../client/read-answer.ts";
import { baseUrlOf, createTransport, type Send } from "../../client/transport.ts";
import { isRecord } from "../../contract/schema.ts";
import { Failure } from "../../failure.ts";
import { loginsFile, readLogins } from "../login/saved-logins.ts";

const DEFAULT_URL = "http://127.0.0.1:8787";
/** A command's first request has no retries, so that a server which is down is reported at once. */
const FIRST_CONTACT = { retries: 0, timeoutMs: 10_000 };
const NOTICEABLE_WAIT_MS = 1000;

export interface Connection {
  url: string;
  token: string | undefined;
  send: Send;
}

/** The one place where a caller's commands learn which server to ask, and as whom. */
export function connect(env: NodeJS.ProcessEnv = process.env): Connection {
  const [givenUrl, givenToken] = [env.SVC_URL?.trim(), env.SVC_TOKEN?.trim()];
  const logins = givenUrl && givenToken ? [] : readLogins(loginsFile(env));
  try {
    const url = new URL(baseUrlOf(givenUrl || logins[0]?.url || DEFAULT_URL)).href.replace(/\/$/, "");
    // A saved token goes to no server but its own.
    const token = givenToken || logins.find((login) => login.url === url)?.token;
    return { url, token, send: createTransport({ url, token, onRetry }) };
  } catch (error) {
    if (error instanceof TypeError) throw new Failure(`Check SVC_URL and SVC_TOKEN. ${error.message}`, 2);
    throw error;
  }
}

export function requireToken({ url, token }: Connection): string {
  if (token !== undefined) return token;
  const message = `SVC_TOKEN is not set, and no login is saved for ${url}. Run \`svc login\`, or set it to a workspace key.`;
  throw new SvcError("UNAUTHENTICATED", message);
}

function onRetry({ status }: SvcError, waitMs: number): void {
  if (waitMs < NOTICEABLE_WAIT_MS) return;
  const what = status === undefined ? "No answer" : `HTTP ${status}`;
  console.error(`svc: ${what}; trying again in ${Math.round(waitMs / 1000)} s.`);
}

/** Reads a route that needs no token. An answer without `member` comes from some other service. */
export async function readPublic({ url, send }: Connection, path: string, member: string): Promise<Answer> {
  const answer = await send({ method: "GET", path }, {}, FIRST_CONTACT);
  const value = answer[member];
  if (value === "ok" || Array.isArray(value) || isRecord(value)) return answer;
  throw new Failure(`What answers at ${url} is not an svc server. Check SVC_URL.`);
}
