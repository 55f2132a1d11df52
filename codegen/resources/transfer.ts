// The contracts of a resource's import and export. The imports module does their work.

import { isWritable } from "../../runtime/contract/resource.ts";
import type { Schema } from "../../runtime/contract/schema.ts";
import type { ToolDraft, ToolFile } from "../check/tool.ts";
import type { Usual } from "./contracts.ts";
import { summaryFilters } from "./filters.ts";
import type { Resource } from "./resource.ts";
import { objectOf, UUID } from "./schemas.ts";

const type = (name: string): Schema => ({ $ref: `#/types/${name}` });

export function importContract({ definition }: Resource, types: Record<string, Schema>): Usual {
  const { labels, fields } = definition;
  const hasMoney = Object.values(fields).some((field) => field.kind === "money" && isWritable(field));
  return {
    description: `Start to import ${labels.many} from an uploaded CSV, TSV, XLSX or JSON file. A row updates the ${labels.one} that it is found to be, and is otherwise a new one. Follow it with \`import_get\`.`,
    effect: "write",
    risk: "R2",
    requires: ["imports"],
    errors: ["UNSUPPORTED_DOCUMENT"],
    input: objectOf(
      {
        artifact_id: { ...UUID, description: "The uploaded file." },
        map: type("ImportMap"),
        locale: type("ImportLocale"),
        ...(hasMoney && { currency: type("ImportCurrency") }),
        sheet: type("ImportSheet"),
        overwrite: type("ImportOverwrite"),
        dry_run: { ...type("ImportDryRun"), default: false },
        skip_invalid: { ...type("ImportSkipInvalid"), default: false },
      },
      ["artifact_id"],
    ),
    output: types.ImportAnswer ?? {},
  };
}

const EXPORT_DOORS: ToolFile["doors"] = ["api", "first_party", "console"];

export function exportContract(
  { definition, fields, filterInputs }: Resource,
  { scope, roles, doors = EXPORT_DOORS }: Pick<ToolDraft, "scope" | "roles" | "doors">,
  types: Record<string, Schema>,
): Usual {
  const importer = definition.operations.import?.tool;
  const filters = summaryFilters({ definitions: definition.filters, inputs: filterInputs }, fields);
  const hasMoney = Object.values(definition.fields).some(({ kind }) => kind === "money");
  const amounts: Schema = {
    type: "string",
    enum: ["minor_unit", "main_unit"],
    default: "minor_unit",
    description: "With `main_unit`, a column such as `total_cents` becomes `total`, and holds decimals.",
  };
  const where = {
    ...objectOf(filters, []),
    description: "The list's filters. Without any, all are exported.",
  };
  return {
    description: `Get a short-lived URL for a file of ${definition.labels.many}${importer ? `, which \`${importer}\` reads back` : ""}.`,
    effect: "read",
    risk: "R0",
    requires: ["imports"],
    scope,
    roles,
    doors: EXPORT_DOORS.filter((door) => doors.includes(door)),
    signed_url: "file.url",
    input: objectOf(
      { format: { ...type("ImportExportFormat"), default: "csv" }, where, ...(hasMoney && { amounts }) },
      [],
    ),
    output: types.ImportExportAnswer ?? {},
  };
}
