// Runs a command with TEST_DATABASE_URL set to a throwaway Postgres.
import { spawnSync } from "node:child_process";
import { startPostgres } from "./local-postgres.ts";

// Not UTC, as on many real servers, so that the suite shows that nothing depends on it.
const TEST_DATABASE_URL = await startPostgres({ fsync: "off", timezone: "Pacific/Auckland" });
const [program, ...args] = process.argv.slice(2);
process.exitCode =
  spawnSync(program, args, { stdio: "inherit", env: { ...process.env, TEST_DATABASE_URL } }).status ?? 1;
