import { existsSync, readdirSync } from "node:fs";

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
