import { eq, sql } from "drizzle-orm";
import { errors, jwtVerify, SignJWT } from "jose";
import type { Database } from "../storage/database.ts";
import { statement } from "../storage/statement.ts";
import type { Secrets } from "./secrets.ts";
import { suspendedAt } from "./suspension.ts";
import { signOuts } from "./tables.ts";

/** The issuer is no URL, since nodes and commands need not agree on one. The signing key tells installations apart. */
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

const selectRevocation = statement((db) =>
  db
    .select({ count: signOuts.count, at: signOuts.at, suspendedAt })
    .from(sql`(select) as one_row`)
    .leftJoin(signOuts, eq(signOuts.email, sql.placeholder("email"))),
);

/**
 * A token holds these claims, and is revoked when they change. The count of sign-outs separates tokens minted in the same
 * second as one. The time is needed too, because a restored backup can reach the same count again.
 */
async function revocationStateOf(database: Database, email: string) {
  const [found] = await selectRevocation({ session: database.acrossWorkspaces }, { email });
  return {
    sign_outs: found?.count ?? 0,
    signed_out_at: found?.at ?? undefined,
    suspended_at: found?.suspendedAt ?? undefined,
  };
}

type Claims = Awaited<ReturnType<typeof revocationStateOf>> & { sub: string };

export async function mintIdToken({ database, secrets }: Issuer, email: string): Promise<string> {
  const day = today();
  return new SignJWT({ email, ...(await revocationStateOf(database, email)) })
    .setProtectedHeader({ alg: ALGORITHM, typ: "JWT", kid: String(day) })
    .setIssuer(BUILT_IN_ISSUER)
    .setAudience(AUDIENCE)
    .setSubject(email)
    .setIssuedAt()
    .setExpirationTime("1h")
    .sign(keyOfDay(secrets, day));
}

/** The token's address, or nothing if it is revoked or suspended. Any other fault is thrown as jose's error. */
export async function verifyBuiltInToken(
  { database, secrets }: Issuer,
  token: string,
): Promise<string | undefined> {
  const keyFor = ({ kid }: { kid?: string }) => {
    // Tomorrow's key is accepted too, in case the minting node's clock is ahead.
    const day = [-1, 0, 1].map((offset) => today() + offset).find((day) => String(day) === kid);
    if (day === undefined) throw new errors.JWKSNoMatchingKey();
    return keyOfDay(secrets, day);
  };
  const { payload } = await jwtVerify<Claims>(token, keyFor, {
    issuer: BUILT_IN_ISSUER,
    audience: AUDIENCE,
    algorithms: [ALGORITHM],
    requiredClaims: ["sub", "exp"],
  });
  const now = await revocationStateOf(database, payload.sub);
  const isRevoked = payload.sign_outs !== now.sign_outs || payload.signed_out_at !== now.signed_out_at;
  // A token that the operator minted after the restore names the suspension, and works at once.
  const isSuspended = now.suspended_at !== undefined && payload.suspended_at !== now.suspended_at;
  return isRevoked || isSuspended ? undefined : payload.sub;
}
