import { errors, jwtVerify, SignJWT } from "jose";
import type { Secrets } from "../secrets.ts";
import type { Database } from "../storage/database.ts";
import { lastSignOut } from "./sign-out.ts";

/** No address, since nodes and commands need not agree on one. The key tells installations apart. */
export const BUILT_IN_ISSUER = "urn:svc:issuer";
const AUDIENCE = "svc";
const ALGORITHM = "HS256";
const DAY_MS = 24 * 60 * 60 * 1000;

interface Issuer {
  database: Database;
  secrets: Secrets;
}

// Each day has a key of its own, named by `kid`, which every node derives alike.
const today = () => Math.floor(Date.now() / DAY_MS);
const keyOfDay = (secrets: Secrets, day: number) => secrets.keyFor(`id token ${day}`);

/** A count, where a time could not tell a token from just before a sign-out from one just after. */
const signOutCount = async (database: Database, email: string) =>
  (await lastSignOut(database, email))?.count ?? 0;

export async function mintIdToken({ database, secrets }: Issuer, email: string): Promise<string> {
  const day = today();
  return new SignJWT({ email, sign_outs: await signOutCount(database, email) })
    .setProtectedHeader({ alg: ALGORITHM, typ: "JWT", kid: String(day) })
    .setIssuer(BUILT_IN_ISSUER)
    .setAudience(AUDIENCE)
    .setSubject(email)
    .setIssuedAt()
    .setExpirationTime("1h")
    .sign(keyOfDay(secrets, day));
}

/** The token's address, or nothing if it is revoked. Any other fault is thrown as jose's error. */
export async function verifyBuiltInToken(
  { database, secrets }: Issuer,
  token: string,
): Promise<string | undefined> {
  const keyFor = ({ kid }: { kid?: string }) => {
    // Tomorrow's too, for a node whose clock is ahead.
    const day = [-1, 0, 1].map((offset) => today() + offset).find((day) => String(day) === kid);
    if (day === undefined) throw new errors.JWKSNoMatchingKey();
    return keyOfDay(secrets, day);
  };
  const { payload } = await jwtVerify<{ sub: string; sign_outs: number }>(token, keyFor, {
    issuer: BUILT_IN_ISSUER,
    audience: AUDIENCE,
    algorithms: [ALGORITHM],
    requiredClaims: ["sub", "exp"],
  });
  return payload.sign_outs === (await signOutCount(database, payload.sub)) ? payload.sub : undefined;
}
