import type { FieldDefinition, FieldKind, ResourceDefinition } from "../../runtime/contract/resource.ts";
import type { Model } from "../model/model.ts";
import { camelCase } from "../resources/words.ts";
import { literals, type Output, source } from "./output.ts";

const HIDDEN_TYPES: Partial<Record<FieldKind, string>> = {
  integer: "number",
  number: "number",
  money: "number",
  boolean: "boolean",
  json: "unknown",
};

export const RESOURCES_FOLDER = "resources";

/** The path, inside `generated/`, of the file that has a module's tables and row helpers. */
export const resourcesFile = (module: string) => `${RESOURCES_FOLDER}/${module}.ts`;

export const rowsNameOf = ({ noun }: Pick<ResourceDefinition, "noun">) => `${camelCase(noun)}Rows`;

/** For each module with resources, their tables and row helpers, for any handler to import. */
export function emitResources({ contract }: Model): Output {
  const all = Object.values(contract.resources ?? {});
  const files = [...new Set(all.map(({ module }) => module))].map((module) => [
    resourcesFile(module),
    source(
      'import * as svc from "svc/internal";\nimport type { components } from "../schemas.ts";',
      'type Schemas = components["schemas"];',
      ...all.filter((resource) => resource.module === module).map(declarationsOf),
    ),
  ]);
  return Object.fromEntries(files);
}

function declarationsOf(resource: ResourceDefinition): string {
  const { noun, type, fields, operations } = resource;
  const columns = Object.entries(fields).map(
    ([name, field]) => `  ${name}: ${columnType(type, name, field)};\n`,
  );
  const merged = literals(Object.keys(fields).filter((name) => fields[name]?.isMerged));
  const group = operations.summary ? `, Schemas["${operations.summary.tool}:output"]["groups"][number]` : "";
  // The table is exported under an alias, since a plural such as `arguments` cannot name a constant.
  return `const ${noun}_resource: svc.ResourceDefinition = ${JSON.stringify(resource, null, 2)};

type ${noun}_columns = {\n${columns.join("")}};

const ${noun}_table = svc.tableOf<"${resource.table}", ${noun}_columns>(${noun}_resource);

export { ${noun}_table as ${camelCase(resource.plural)} };
export const ${rowsNameOf(resource)} = svc.resourceRows<typeof ${noun}_table, ${merged}${group}>(${noun}_table, ${noun}_resource);`;
}

function columnType(record: string, name: string, field: FieldDefinition): string {
  const hidden = field.values ? literals(field.values) : (HIDDEN_TYPES[field.kind] ?? "string");
  const data = field.access === "hidden" ? hidden : `Schemas["${record}"]["${name}"]`;
  const kind = field.isNullable ? "Nullable" : field.isRequired ? "Required" : "Defaulted";
  const column = `svc.${kind}Column<${data}>`;
  return field.computed ? `svc.ComputedColumn<${column}>` : column;
}
