import { parseOrKeep } from "../../client/read-answer.ts";
import { isRecord } from "../../contract/schema.ts";
import { errorCode, Failure } from "../../errors/failure.ts";

// `svc health` loads this file. An `import` of `node:fs` would also load streams and promises, which it does not need.
const { mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } = process.getBuiltinModule("node:fs");
const { homedir } = process.getBuiltinModule("node:os");
const { dirname, isAbsolute, join } = process.getBuiltinModule("node:path");

export interface Login {
  url: string;
  token: string;
}

const isLogin = (value: unknown): value is Login =>
  isRecord(value) && typeof value.url === "string" && typeof value.token === "string";

export function loginsFile({ XDG_CONFIG_HOME: base = "", HOME }: NodeJS.ProcessEnv): string {
  return join(isAbsolute(base) ? base : join(HOME || homedir(), ".config"), "svc", "logins.json");
}

/** The saved logins: one for each server, the latest first. */
export function readLogins(file: string): Login[] {
  let saved: unknown;
  try {
    saved = parseOrKeep(readFileSync(file, "utf8"));
  } catch (error) {
    if (errorCode(error) === "ENOENT" || errorCode(error) === "ENOTDIR") return [];
    throw new Failure(`Cannot read ${file} (${errorCode(error)}). Mend that, or set SVC_URL and SVC_TOKEN.`);
  }
  if (isRecord(saved) && Array.isArray(saved.logins) && saved.logins.every(isLogin)) return saved.logins;
  throw new Failure(`${file} is damaged. Delete it, and run \`svc login\`.`);
}

/** Saves a server's token, or without one forgets it. Returns the token that was there before. */
export function replaceLogin(file: string, url: string, token?: string): string | undefined {
  const before = readLogins(file);
  const logins = [...(token ? [{ url, token }] : []), ...before.filter((login) => login.url !== url)];
  try {
    if (logins.length === 0) rmSync(file, { force: true });
    else writePrivately(file, `${JSON.stringify({ logins }, null, 2)}\n`);
  } catch (error) {
    throw new Failure(
      `Cannot write ${file} (${errorCode(error)}). Set XDG_CONFIG_HOME to a folder of yours.`,
    );
  }
  return before.find((login) => login.url === url)?.token;
}

/** A new file takes the old one's place, so the token is never half written, or under an older, wider mode. */
function writePrivately(file: string, text: string): void {
  mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
  const draft = `${file}.${crypto.randomUUID()}`;
  try {
    writeFileSync(draft, text, { mode: 0o600, flag: "wx" });
    renameSync(draft, file);
  } finally {
    rmSync(draft, { force: true });
  }
}
