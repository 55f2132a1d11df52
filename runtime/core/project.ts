import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Contract } from "../contract/definitions.ts";
import type { OpenApiDocument } from "../contract/openapi.ts";
import type { Validator } from "../contract/problems.ts";
import type { Serialisers } from "../contract/serialise.ts";
import { Failure } from "../errors/failure.ts";
import type { Journal } from "../storage/migrate.ts";
import { PROJECT_MIGRATIONS } from "../storage/migration-files.ts";

export type Demo = (call: (tool: string, input: object) => Promise<unknown>) => Promise<void>;

interface Registry {
  root: URL;
  handlers: Record<string, { handler: unknown; recheck?: unknown }>;
  validators: Record<string, Validator>;
  serialisers: Serialisers;
  demos: (() => Promise<{ demo: unknown }>)[];
  pages: (() => Promise<{ pages: unknown[] }>)[];
  contributions: Record<string, unknown>[];
}

/** A catalog with its handlers and migrations. The built-in tools are one; a user's folder is another. */
export interface Project extends Omit<Registry, "root"> {
  contract: Contract;
  journal: Journal;
  openApi(): OpenApiDocument;
}

/** Called by `generated/registry.ts`. */
export function defineProject({ root, ...registry }: Registry): Project {
  const folder = fileURLToPath(root);
  const read = (file: string) => JSON.parse(readFileSync(join(folder, "generated", file), "utf8"));
  const contract: Contract = read("contract.json");
  if (!registry.contributions)
    throw new Failure(`${join(folder, "generated")} is from an older svc. Run \`svc generate\`.`);
  return {
    ...registry,
    contract,
    journal: { project: contract.project, folder: join(folder, PROJECT_MIGRATIONS) },
    openApi: () => read("openapi.json"),
  };
}
