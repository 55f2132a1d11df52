import { DOORS, EFFECTS, RISKS, ROLES, UNDO_EXTENTS } from "../../runtime/contract/definitions.ts";
import { KEYWORDS_OF_TYPE, type Schema } from "../../runtime/contract/schema.ts";
import { KEYWORDS } from "./schema-keywords.ts";

// These describe the catalog's own files. They drive the checks, the editors' completion and `docs/reference/catalog.md`.

export const text = (description: string): Schema => ({ type: "string", minLength: 1, description });
export const flag = (description: string): Schema => ({ type: "boolean", description });
export const record = (
  properties: Record<string, Schema>,
  required: string[],
  description?: string,
): Schema => ({
  type: "object",
  description,
  properties,
  required,
  additionalProperties: false,
});
export const namedEntries = (entry: Schema, description?: string): Schema => ({
  type: "object",
  description,
  additionalProperties: entry,
});
export const setOf = (items: Schema, description: string, minItems = 0): Schema => ({
  type: "array",
  description,
  items,
  minItems,
  uniqueItems: true,
});

export const keywords = (description: string) => setOf({ type: "string", minLength: 1 }, description);

/** Marks a place that holds a JSON Schema, which has checks of its own. */
export const SCHEMA_TITLE = "Schema";
export const schema = (description: string): Schema => ({ type: "object", title: SCHEMA_TITLE, description });

const MODULE_FACTS = {
  description: text("What the module holds."),
  withheld_from: setOf(
    { enum: [...ROLES] },
    "The roles that never have this module. None of its tools may admit them.",
  ),
};

const SETTING_KEYWORDS = ["enum", "default", ...KEYWORDS_OF_TYPE.string, ...KEYWORDS_OF_TYPE.number];

const SETTING = record(
  {
    description: text("What it is for. A server that refuses the setting shows this."),
    type: {
      enum: ["string", "integer", "number", "boolean"],
      description: "The type of its value. A boolean is set as `true`, `false`, `1` or `0`.",
    },
    ...Object.fromEntries(Object.entries(KEYWORDS).filter(([name]) => SETTING_KEYWORDS.includes(name))),
    examples: setOf({}, "A server that refuses the setting shows the first, in place of its `pattern`.", 1),
    required: flag(
      "With `true`, a server does not start without it. With neither this nor a `default`, the value may be undefined.",
    ),
    secret: flag(
      "Marks a string with no default as a secret. Its value is replaced in the log, also where it is URL-encoded. A value of under eight characters is not replaced inside a longer word. Nothing is replaced in what a handler prints or answers, or when an application that embeds the service crashes.",
    ),
  },
  ["description", "type"],
);

const MODULE_KEYS: Record<string, Schema> = {
  ...MODULE_FACTS,
  requires: setOf(
    { type: "string" },
    "The modules that it cannot work without. They may not require it in turn.",
  ),
  settings: namedEntries(
    SETTING,
    "The environment variables that it reads from `ctx.settings`, by their names in capitals. `PORT`, `HOST`, `DATABASE_URL` and the prefix `SVC_` are taken.",
  ),
};

export const MODULE_FILE = record(MODULE_KEYS, []);

export const BUILT_IN_MODULE_FILE = record(
  {
    ...MODULE_KEYS,

    always_on: flag("It is served whatever a project lists under `builtins`."),
    guarded_table: text(
      "The table whose rows its card guards protect. While it is off, cards that name one are withheld.",
    ),
    supplies: setOf(
      { type: "string", pattern: "^\\w+\\.\\w+$" },
      "The optional properties of other modules' types that are there only when it is on, as `Type.property`.",
    ),
    packages: setOf({ type: "string" }, "The optional packages that its code needs."),
  },
  [],
);

export const API_FILE = record(
  {
    project: {
      type: "string",
      pattern: "^[a-z][a-z0-9_-]*$",
      description: "Names the project in the database's migration journal. It must never change.",
    },
    title: text(
      "The service's name in `/v1/openapi.json`, `/docs`, MCP's `serverInfo`, and the console's sign-in page, sidebar and page titles. The default is `svc`.",
    ),
    description: text(
      "The introduction in `/v1/openapi.json` and `/docs`, in Markdown. By default it is the built-in one.",
    ),
    version: {
      type: "string",
      pattern: "^[!-~]([ -~]*[!-~])?$",
      description:
        "The API version in `/v1/openapi.json`, `/docs`, MCP's `serverInfo` and the `x-svc-api-version` header. It must be ASCII. By default it is that of the built-in tools.",
    },
    builtins: setOf(
      { type: "string" },
      "The built-in modules to serve. Without this key, all are served. `workspace`, `approvals` and `webhooks` are always on.",
    ),
    license: text(
      "The SPDX identifier of the licence that the contract is published under. By default there is none if you give a `title`, and otherwise it is the built-in one.",
    ),
    modules: namedEntries(
      record(MODULE_FACTS, []),
      "Describes modules by their names, in place of their `module.yaml`. A module cannot be described in both places.",
    ),
    breaks: {
      type: "array",
      description: "Records deliberate breaks and widenings. Each excuses one finding of `svc diff`.",
      items: record(
        {
          finding: text("The finding's id, as `svc diff` prints it."),
          reason: text("Why callers must change."),
        },
        ["finding", "reason"],
      ),
    },
  },
  ["project"],
);

export const SCOPES_FILE = namedEntries(
  record({ description: text("What a key with this scope may do.") }, ["description"]),
);

export const ERRORS_FILE = namedEntries(
  record(
    {
      status: { type: "integer", minimum: 400, maximum: 599, description: "The HTTP status." },
      description: text("When a caller gets this error."),
      common: flag("With `true`, any tool may return this error, so tools need not list it."),
    },
    ["status", "description"],
  ),
);

export const EVENTS_FILE = namedEntries(
  record(
    {
      module: text("The module whose data the event carries."),
      description: text("When the event fires."),
      data: schema("The object that is the `data` of a delivery."),
    },
    ["module", "description", "data"],
  ),
);

export const TYPES_FILE = namedEntries(schema("A named type."));

const EXAMPLE = record(
  {
    title: text("What the example shows."),
    input: { type: "object", description: "The request's body." },
    from: namedEntries(
      text(
        "A tool, then a path into its data, such as `crm_create_client.client.id`. Or `upload:` and a file's name.",
      ),
      "Fills input fields from the result of another tool's first example, as in `clientId: crm_create_client.client.id`, or with `tool[1].path` from its second. A nested field is a path, such as `rows.0.van_id`. A proposal gives only `approval.id`, and `upload:form.pdf` stands for an uploaded file.",
    ),
    output: {
      type: "object",
      description: "Some or all of the members that the answer's `data` holds.",
    },
    error: text("The error code that the call gets, for an example of a refusal."),
  },
  ["input"],
);

export const TOOL_FILE = record(
  {
    name: text(
      "The tool's name, which is also the file's. It has up to 60 lower-case letters, digits and underscores.",
    ),
    description: text(
      "What the tool does, written for a person and a model alike. The first sentence is the summary.",
    ),
    keywords: keywords(
      "Everyday words and phrases for what it does, such as `[unpaid, past due]`. One entry may hold several, separated by commas. Only the tool search reads them.",
    ),
    deprecated: {
      type: ["string", "boolean"],
      minLength: 1,
      description: "Marks the tool as deprecated. Say what to use instead, or write `true`.",
    },
    scope: text(
      "The scope that a key needs, from `scopes.yaml`. `none` opens a read to every key and every member, so its handler must check for itself. A write may have `none` only with `doors: [agent]` and `changes_records: false`. An entry whose only doors are `console` and `operator` has no scope.",
    ),
    risk: {
      enum: [...RISKS],
      description:
        "The risk class. `R0` reads, `R1` writes, `R2` writes with a wider effect, and `R3` acts outward.",
    },
    roles: setOf({ enum: [...ROLES] }, "The roles that may call it.", 1),
    effect: {
      enum: [...EFFECTS],
      description:
        "What a call does. A proposal files a card, and runs once an owner approves it. With `staged` and `outward`, this decides the handler's shape.",
    },
    staged: flag("With `true`, a write's slow work runs in `prepare`, outside the transaction of `commit`."),
    outward: flag("With `true`, a proposal's `execute` acts outside the database, and is never retried."),
    undo: {
      enum: [...UNDO_EXTENTS],
      description:
        "How much of a write or a proposal an undo takes back. `full` is all that it did, which `svc test` checks. `partial`, the default, is its changes to tables that have a history. `none` is nothing, and is the default for an outward action, which cannot be `full`.",
    },
    changes_records: flag(
      "Write `false` for a write that only prepares or steers other work, such as starting a run. It then runs in every write mode, and never waits on a card.",
    ),
    personal: flag(
      "With `true`, the tool concerns the caller's own credentials, such as their keys. Its only doors must be `console` and `operator`. It may then admit viewers, and the caller needs no access to its module.",
    ),
    doors: setOf(
      { enum: [...DOORS] },
      "Where it can be called. The default is every door but `operator`. Only tools with `api` are in the OpenAPI document.",
      1,
    ),
    requires: setOf(
      { type: "string" },
      "Other modules that the tool needs. `builtins` must list those that are built in.",
    ),
    http: record(
      {
        method: { enum: ["GET", "POST"], description: "The HTTP method." },
        path: text("The path, which starts with `/v1/`. Each `{name}` fills the input field of that name."),
        status: { enum: [200, 201, 202], description: "The status of a success. The default is 200." },
      },
      ["method", "path"],
      "Gives the tool a route of its own, in place of `/v1/tools/{name}`. Its response is the output itself, with no envelope, and is never shortened.",
    ),
    input: schema(
      "The object that is the request's body. Objects are closed unless they say `additionalProperties: true`.",
    ),
    output: schema(
      "The object that is the answer's `data`. For a proposal, it is the result once the card has been approved.",
    ),
    page: record(
      {
        items: text("The output member that holds the rows."),
        fields: flag("Adds the input `fields`, by which a caller selects the members of each row."),
      },
      ["items"],
      "Makes the tool a paginated list, by adding `cursor`, `limit` and `next_cursor`. The clamp drops whole rows from such a list.",
    ),
    meta: flag(
      "With `false`, a write's response has only `status` and `data`. A long one is still shortened.",
    ),
    signed_url: text(
      "The output member, such as `file.url`, that holds a file reference. The server replaces the reference with a signed URL.",
    ),
    errors: setOf({ type: "string" }, "The error codes that the handler throws, beyond the common ones."),
    emits: setOf({ type: "string" }, "The events that the handler emits."),
    examples: {
      type: "array",
      items: EXAMPLE,
      description:
        "Example calls. `svc generate` validates them, `/docs` shows them, and `svc test` runs each in a new workspace.",
    },
  },
  ["name", "description", "risk", "roles", "effect", "input", "output"],
);
