import {
  API_FILE,
  BUILT_IN_MODULE_FILE,
  ERRORS_FILE,
  EVENTS_FILE,
  MODULE_FILE,
  SCHEMA_TITLE,
  SCOPES_FILE,
  TOOL_FILE,
} from "../../codegen/check/file-formats.ts";
import { KEYWORDS } from "../../codegen/check/schema-keywords.ts";
import { RESOURCE_FILE } from "../../codegen/resources/format.ts";
import { isRecord, type Schema, typesOf } from "../../runtime/contract/schema.ts";
import { listOf } from "../../runtime/text/phrases.ts";
import { code, codeList, described, paragraphs, sentences, table } from "./markdown.ts";

const INTRODUCTION = `# The catalog's keys

This page lists every key of the files in \`catalog/\`. Any other key is an error. An editor shows the same descriptions as you type,
once a file [names its schema](../catalog.md#write-an-entry). In the name of a key, \`[]\` stands for each item of a list, and \`*\` for a name that you choose.`;

/** The format of each item of a list, or of each entry of a mapping whose names the user chooses. */
function entryOf({ items, additionalProperties }: Schema = {}): Schema | undefined {
  return items ?? (isRecord(additionalProperties) ? additionalProperties : undefined);
}

const OPERATIONS = Object.entries(RESOURCE_FILE.properties?.operations?.properties ?? {}).map(
  ([name, { anyOf }]) => ({ name, format: anyOf?.find(({ properties }) => properties) as Schema }),
);
const ANY_OPERATION: Schema = {
  properties: Object.assign({}, ...OPERATIONS.map(({ format }) => format.properties)),
};
const BUILT_IN_KEYS = Object.entries(BUILT_IN_MODULE_FILE.properties ?? {}).filter(
  ([key]) => !MODULE_FILE.properties?.[key],
);
const SCHEMA: Schema = { properties: KEYWORDS };

const SECTIONS: [heading: string, introduction: string, format?: Schema][] = [
  ["api.yaml", "`catalog/api.yaml` names the service, and [chooses its modules](../modules.md).", API_FILE],
  ["module.yaml", "`catalog/<module>/module.yaml` describes a module. The file is optional.", MODULE_FILE],
  [
    "A setting",
    "Each entry under a module's `settings` declares an environment variable. An empty variable counts as unset.",
    entryOf(MODULE_FILE.properties?.settings),
  ],
  [
    "A built-in module",
    "Only the built-in modules can have these keys in their `module.yaml`.",
    { properties: Object.fromEntries(BUILT_IN_KEYS) },
  ],
  ["A tool", "`catalog/<module>/<tool>.yaml` is the entry of [one tool](../adding-a-tool.md).", TOOL_FILE],
  [
    "An example",
    "Each item under `examples` shows one call of a tool.",
    entryOf(TOOL_FILE.properties?.examples),
  ],
  [
    "A resource",
    "`catalog/<module>/<noun>.resource.yaml` declares [one kind of record](../resources.md). SQL in this file names columns, not fields, so a field `dueAt` is `due_at` there.",
    RESOURCE_FILE,
  ],
  [
    "A field",
    "Each entry under a resource's `fields` declares one field.",
    entryOf(RESOURCE_FILE.properties?.fields),
  ],
  [
    "A filter",
    "Each entry under a resource's `filters` adds an input to its list.",
    entryOf(RESOURCE_FILE.properties?.filters),
  ],
  [
    "An operation",
    "Each entry under a resource's `operations` changes one of its tools. A key that you leave out keeps its generated value. A `scope` other than the resource's own `.read`, `.write` and `.delete` must be in `scopes.yaml`.",
    ANY_OPERATION,
  ],
  [
    "types.yaml",
    "`catalog/<module>/types.yaml` maps the name of each type to [a schema](#schema-keywords). Type names are global.",
  ],
  ["scopes.yaml", "`catalog/scopes.yaml` maps the name of each scope to these keys.", entryOf(SCOPES_FILE)],
  ["errors.yaml", "`catalog/errors.yaml` maps each error code to these keys.", entryOf(ERRORS_FILE)],
  ["events.yaml", "`catalog/events.yaml` maps the name of each event to these keys.", entryOf(EVENTS_FILE)],
  ["Schema keywords", "A schema is written in this subset of JSON Schema 2020-12.", SCHEMA],
];

const TYPE_NAMES: Record<string, string> = { array: "list", object: "mapping" };

/** A link to the section that describes a format, if it has one. */
function linkTo(format: Schema): string | undefined {
  if (format.title === SCHEMA_TITLE) return "[a schema](#schema-keywords)";
  const wanted = OPERATIONS.some((operation) => operation.format === format) ? ANY_OPERATION : format;
  const heading = SECTIONS.find((section) => section[2] === wanted)?.[0].toLowerCase();
  return heading && `[${heading}](#${heading.replaceAll(" ", "-")})`;
}

function valuesOf(format: Schema): string {
  const link = linkTo(format);
  if (link) return link;
  if (format.anyOf) return format.anyOf.map(valuesOf).join(", or ");
  if (format.enum || "const" in format) return codeList(format.enum ?? [format.const], "or");
  const kind =
    listOf(
      typesOf(format).map((type) => TYPE_NAMES[type] ?? type),
      "or",
    ) || "any";
  const entry = entryOf(format) ?? {};
  if (entry.enum || linkTo(entry)) return `${kind}, each ${valuesOf(entry)}`;
  return typeof entry.type === "string" ? `${kind} of ${TYPE_NAMES[entry.type] ?? entry.type}s` : kind;
}

/** Which operations have a key, unless all do. */
function onlyFor(key: string): string | false {
  const names = (has: boolean) =>
    OPERATIONS.filter(({ format }) => has === key in (format.properties ?? {})).map(({ name }) => name);
  const [having, lacking] = [names(true), names(false)];
  if (having.length < lacking.length) return `This key is only for ${codeList(having, "and")}.`;
  return lacking.length > 0 && `This key is not for ${codeList(lacking, "or")}.`;
}

const isBorrowed = (format: Schema, key: string) =>
  format !== SCHEMA && format.properties?.[key] === KEYWORDS[key];

/** A row for each key, followed by those of the keys inside it that have no section of their own. */
function rowsOf(format: Schema, prefix = ""): string[][] {
  return Object.entries(format.properties ?? {}).flatMap(([key, value]) => {
    if (isBorrowed(format, key)) return [];
    const path = prefix + key;
    const entry = entryOf(value);
    const inner = entry ?? value;
    return [
      [
        code(path) + (format.required?.includes(key) ? ", required" : ""),
        valuesOf(value),
        sentences(described(`The key ${path}`, value.description), format === ANY_OPERATION && onlyFor(key)),
      ],
      ...(linkTo(inner) ? [] : rowsOf(inner, `${path}${value.items ? "[]" : entry ? ".*" : ""}.`)),
    ];
  });
}

function borrowedKeywords(format: Schema): string | false {
  const keys = Object.keys(format.properties ?? {}).filter((key) => isBorrowed(format, key));
  return (
    keys.length > 0 && `It also takes these [schema keywords](#schema-keywords): ${codeList(keys, "and")}.`
  );
}

export function catalogPage(): string {
  return paragraphs(
    INTRODUCTION,
    ...SECTIONS.flatMap(([heading, introduction, format = {}]) => [
      `## ${heading}`,
      introduction,
      table(["Key", "Value", "Meaning"], rowsOf(format)),
      borrowedKeywords(format),
    ]),
  );
}
