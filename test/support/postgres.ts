import { randomBytes } from "node:crypto";
import postgres from "postgres";

/** A superuser's URL on a throwaway server. Without it, the suite runs on the embedded database. */
export const ADMIN_URL = process.env.TEST_DATABASE_URL;
export const onPostgres = Boolean(ADMIN_URL);

/** Has no rights beyond owning its databases, as on most hosts. */
export const PLAIN_LOGIN = "svc_test";

export async function asAdmin(statement) {
  const sql = postgres(ADMIN_URL, { max: 1, onnotice: () => {} });
  return sql.unsafe(statement).finally(() => sql.end());
}

/** A new database, named so that the global teardown finds it. Gives the URLs of its owner and of the superuser. */
export async function createDatabase(prefix, template = "template0") {
  const name = `${prefix}_${randomBytes(4).toString("hex")}`;
  await asAdmin(`create database ${name} owner ${PLAIN_LOGIN} template ${template}`);
  const adminUrl = Object.assign(new URL(ADMIN_URL), { pathname: `/${name}` }).href;
  const url = Object.assign(new URL(adminUrl), { username: PLAIN_LOGIN, password: PLAIN_LOGIN }).href;
  return { name, url, adminUrl };
}
