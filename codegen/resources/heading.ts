import {
  isTransfer,
  OPERATIONS,
  type Operation,
  type OperationDefinition,
  type ResourceDefinition,
} from "../../runtime/contract/resource.ts";
import { capitalised, inWords } from "../../runtime/text/phrases.ts";
import { type NameProblem, toolNameProblem } from "../check/names.ts";
import { checkShape } from "../check/shape.ts";
import type { RecordType } from "../check/types.ts";
import type { Report } from "../diagnostics/report.ts";
import type { ToolSource } from "../load/catalog.ts";
import type { Entry } from "../load/entry.ts";
import { DATA_MEMBERS } from "../model/envelopes.ts";
import { type OperationFile, RESOURCE_FILE, type ResourceFile } from "./format.ts";
import { camelCase, pluralOf } from "./words.ts";

export type Names = Pick<
  ResourceDefinition,
  "module" | "noun" | "plural" | "labels" | "answers" | "type" | "table" | "operations"
>;

/** What is known of a resource before the types are read: enough for others to refer to it. */
export interface Heading {
  /** `module.noun` */
  id: string;
  entry: Entry;
  names: Names;
  /** Undefined if the file does not fit its format. */
  file: ResourceFile | undefined;
}

const SCOPE_START = /^[a-z][a-z0-9_]*(?:\.[a-z][a-z0-9_]*)*$/;

/** A noun must leave room for the longest name of its tools. */
export function nounProblem(noun: string): NameProblem | undefined {
  const problem = toolNameProblem(`${noun}_summary`);
  return problem && { ...problem, message: `\`${noun}\` cannot name a resource.` };
}

/** Without the imports module a resource has no tool to import or export it. */
export function readHeading(
  { module, name: noun, entry }: ToolSource,
  hasImports: boolean,
  report: Report,
): Heading {
  const problemsBefore = report.size;
  const file = checkShape<ResourceFile>(entry, RESOURCE_FILE, report);
  const { location } = entry.at("resource");
  const problem = nounProblem(noun);
  if (problem) {
    report.add(problem.code, location, problem.message, problem.remedy);
  } else if (file.resource !== undefined && file.resource !== noun) {
    const renaming = nounProblem(file.resource)
      ? ""
      : `, or rename the file to ${file.resource}.resource.yaml`;
    const remedy = `write \`resource: ${noun}\`${renaming}`;
    report.add("name-mismatch", location, "The name differs from the file's.", remedy);
  }
  const plural = file.plural ?? pluralOf(noun);
  if (file.scope !== undefined && (!SCOPE_START.test(file.scope) || /\.(?:read|write)$/.test(file.scope))) {
    const remedy = `write \`${module}.${plural}\`, to which \`.read\` and \`.write\` are added`;
    report.add("invalid-name", entry.at("scope").location, "This is not the start of a scope.", remedy);
  }

  const one = file.label ?? inWords(noun);
  const isIrregular = plural !== pluralOf(noun);
  const many =
    isIrregular && one.endsWith(inWords(noun)) ? one.replace(inWords(noun), inWords(plural)) : pluralOf(one);
  const names: Names = {
    module,
    noun,
    plural,
    labels: { one, many },
    answers: { one: noun, many: plural, ...file.answers },
    type: file.type ?? capitalised(camelCase(noun)),
    table: file.table ?? `${module}_${plural}`,
    operations: operationsOf(noun, file, hasImports),
  };
  for (const [key, member] of Object.entries(names.answers)) {
    if (!Object.hasOwn(DATA_MEMBERS, member)) continue;
    const written = entry.at("answers", key);
    const message = `The runtime adds \`${member}\` to an answer, so it cannot hold a record.`;
    const remedy = `name another member, as in \`answers: { ${key}: ${module}_${member} }\``;
    report.add("reserved-member", written.exists ? written.location : location, message, remedy);
  }
  const isSound = report.size === problemsBefore;
  return { id: `${module}.${noun}`, entry, names, file: isSound ? (file as ResourceFile) : undefined };
}

export function recordTypeOf({ id, names, entry }: Heading): RecordType {
  return {
    name: names.type,
    resource: id,
    module: names.module,
    entry: entry.at(entry.at("type").exists ? "type" : "resource"),
  };
}

/** What the file says of an operation. It is empty for one that is as usual, or off. */
export function writtenOperation(
  file: Partial<ResourceFile>,
  operation: keyof Names["operations"],
): OperationFile {
  const written = file.operations?.[operation];
  return typeof written === "object" ? written : {};
}

/** Whether the file has this operation on, by name or by default. */
export function isOn(file: Partial<ResourceFile>, operation: Operation): boolean {
  const written = file.operations?.[operation];
  if (written !== undefined) return written !== false;
  const writes = [writtenOperation(file, "create"), writtenOperation(file, "update")] as const;
  const list = writtenOperation(file, "list");
  switch (operation) {
    case "summary":
      return false;
    case "upsert":
      return isOn(file, "create") && isOn(file, "update");
    case "import":
      return isOn(file, "create") && isOn(file, "update") && admitAlike(file, ...writes);
    case "export":
      // A custom list may hide rows.
      return isOn(file, "list") && !list.handler && hasApiDoor(list);
    default:
      return true;
  }
}

const hasApiDoor = ({ doors }: OperationFile) => doors?.includes("api") ?? true;

/** Whether one key can call both. */
function admitAlike({ scope }: Partial<ResourceFile>, create: OperationFile, update: OperationFile): boolean {
  const usual = `${scope}.write`;
  const sharesRole = create.roles?.some((role) => update.roles?.includes(role) ?? true) ?? true;
  return (
    (create.scope ?? usual) === (update.scope ?? usual) && sharesRole && [create, update].every(hasApiDoor)
  );
}

function operationsOf(noun: string, file: Partial<ResourceFile>, hasImports: boolean): Names["operations"] {
  const on = OPERATIONS.filter((name) => isOn(file, name) && (hasImports || !isTransfer(name)));
  const defined = on.map((operation): [string, OperationDefinition] => {
    const {
      name = `${noun}_${operation}`,
      id_field = file.id_field ?? "id",
      handler,
    } = writtenOperation(file, operation);
    const takesId = ["get", "update", "delete"].includes(operation);
    return [operation, { tool: name, idField: takesId ? id_field : undefined, isCustom: handler && true }];
  });
  return Object.fromEntries(defined);
}
