import { randomBytes, scrypt, timingSafeEqual } from "node:crypto";
import { Semaphore } from "../concurrency/semaphore.ts";
import { ToolError } from "../errors/tool-error.ts";

/** scrypt's N, r and p, which take 32 MiB for a hash. Each stored hash names its own cost, so these can be raised. */
const COST = [2 ** 15, 8, 3];
const KEY_BYTES = 32;

/** Hashing shares Node's four pool threads with files and DNS, so a flood of sign-ins gets only two of them. */
const threads = new Semaphore(2, { timeoutMs: 5000 });

async function derive(password: string, salt: string, cost: number[]): Promise<Buffer> {
  if (!(await threads.acquire()))
    throw new ToolError("UNAVAILABLE", "Too many people are signing in. Try again in a moment.");
  return runScrypt(password, salt, cost).finally(() => threads.release());
}

function runScrypt(password: string, salt: string, [N = 0, r = 0, p = 0]: number[]): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    // Keyboards differ in how they compose the same letter.
    scrypt(password.normalize("NFKC"), salt, KEY_BYTES, { N, r, p, maxmem: 256 * N * r }, (error, key) =>
      error ? reject(error) : resolve(key),
    );
  });
}

export async function hashPassword(password: string): Promise<string> {
  const salt = randomBytes(16).toString("base64url");
  return ["scrypt", COST.join(), salt, (await derive(password, salt, COST)).toString("base64url")].join("$");
}

/** Takes as long without a hash as with one, so that the time tells nothing about the account. */
export async function matchesHash(password: string, hash: string | null | undefined): Promise<boolean> {
  const [, cost, salt = "", key] = hash?.split("$") ?? [];
  const derived = await derive(password, salt, cost?.split(",").map(Number) ?? COST);
  return key !== undefined && timingSafeEqual(derived, Buffer.from(key, "base64url"));
}
