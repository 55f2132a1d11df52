import { SvcError } from "../../client/errors.ts";
import type { Answer } from "../../client/read-answer.ts";
import { createTransport, type Send } from "../../client/transport.ts";
import { isRecord } from "../../contract/schema.ts";
import { Failure } from "../../failure.ts";

const DEFAULT_URL = "http://127.0.0.1:8787";
/** A command's first request has no retries, so that a server which is down is reported at once. */
const FIRST_CONTACT = { retries: 0, timeoutMs: 10_000 };
const NOTICEABLE_WAIT_MS = 1000;

export interface Connection {
  url: string;
  hasToken: boolean;
  send: Send;
}

/** The one place where a caller's commands learn which server to ask, and as whom. */
export function connect(env: NodeJS.ProcessEnv = process.env): Connection {
  const url = env.SVC_URL?.trim() || DEFAULT_URL;
  const token = env.SVC_TOKEN?.trim() || undefined;
  try {
    return { url, hasToken: token !== undefined, send: createTransport({ url, token, onRetry }) };
  } catch (error) {
    if (error instanceof TypeError) throw new Failure(`Check SVC_URL and SVC_TOKEN. ${error.message}`, 2);
    throw error;
  }
}

export function requireToken({ hasToken }: Connection): void {
  if (hasToken) return;
  const message = "SVC_TOKEN is not set. Set it to a workspace key, which `svc admin key create` makes.";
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
