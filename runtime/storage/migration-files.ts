import { hash } from "node:crypto";
import { existsSync, readdirSync } from "node:fs";
import { decodeText } from "../text/decode.ts";

/** Where a project keeps its migrations. They are history, so they do not live in `generated/`. */
export const PROJECT_MIGRATIONS = "handlers/migrations";

/** A folder's migrations, in the order in which they apply. */
export function migrationFiles(folder: string): string[] {
  return existsSync(folder)
    ? readdirSync(folder)
        .filter((name) => /^\d+_.*\.sql$/.test(name))
        .sort()
    : [];
}

/** A migration's SQL and checksum, which are the same for any line endings. Nothing if the bytes are no text. */
export function parseMigration(bytes: Uint8Array): { sql: string; checksum: string } | undefined {
  const sql = decodeText(bytes)?.replaceAll("\r\n", "\n");
  return sql === undefined ? undefined : { sql, checksum: hash("sha256", sql) };
}
