import { existsSync } from "node:fs";
import { join } from "node:path";
import { stringify } from "yaml";
import type { Contract } from "../../runtime/contract/definitions.ts";
import { Failure } from "../../runtime/errors/failure.ts";
import { inWords } from "../../runtime/text/phrases.ts";
import { moduleNameProblem } from "../check/names.ts";
import { Report } from "../diagnostics/report.ts";
import type { Changes } from "../files.ts";
import { loadCatalog } from "../load/catalog.ts";
import { nounProblem } from "../resources/heading.ts";
import { pluralOf } from "../resources/words.ts";

export interface ResourceScaffold {
  changes: Changes;
  entryFile: string;
  scope: string;
}

/** The file of a new resource. Nothing that exists is replaced. */
export function scaffoldResource(
  root: string,
  builtIn: Contract | undefined,
  module: string,
  noun: string,
): ResourceScaffold {
  const problem = moduleNameProblem(module) ?? nounProblem(noun);
  if (problem) throw new Failure(`${problem.message} To mend it, ${problem.remedy}.`, 2);
  const twin = loadCatalog(root, new Report())
    .modules.flatMap((folder) =>
      ["yaml", "yml"].map((ending) => `catalog/${folder}/${noun}.resource.${ending}`),
    )
    .find((file) => existsSync(join(root, file)));
  if (twin) throw new Failure(`${twin} exists already. Choose another name.`);

  const entryFile = `catalog/${module}/${noun}.resource.yaml`;
  const scope = `${module}.${pluralOf(noun)}`;
  // The usual name would start with the module's, which a built-in module keeps for its own tables.
  const table = builtIn?.modules[module] ? `table: own_${module}_${pluralOf(noun)}\n` : "";
  return { changes: { [entryFile]: entryOf(noun, scope, table) }, entryFile, scope };
}

/** The fields are comments. A running `svc dev` would turn real ones into a migration, which the first edit had to undo. */
function entryOf(noun: string, scope: string, table: string): string {
  return `# yaml-language-server: $schema=../../generated/resource.schema.json
resource: ${stringify(noun).trim()}
description: Say what one ${inWords(noun)} is, for a person and a model alike.
scope: ${scope}
${table}fields:
  # name: { type: string, maxLength: 200, required: true, search: true, order: true }
  # status: { type: string, enum: [open, closed], default: open, filter: true }
  # due_on: { type: string, format: date, filter: true }
  # price_cents: { type: money, currency: currency }
  # currency: { type: currency, default: EUR }
  # assignee_id: { ref: member, filter: true }
`;
}
