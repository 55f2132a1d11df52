import { ROLES } from "../../runtime/contract/definitions.ts";
import {
  ACCESS,
  type ImportDefinition,
  isTransfer,
  ON_DELETE,
  OPERATIONS,
  OPERATORS,
  type Operation,
  RESOURCE_EVENTS,
  type Reference,
  type ResourceEvent,
} from "../../runtime/contract/resource.ts";
import type { Schema } from "../../runtime/contract/schema.ts";
import {
  flag,
  keywords,
  namedEntries,
  record,
  schema,
  setOf,
  TOOL_FILE,
  text,
} from "../check/file-formats.ts";
import { KEYWORDS } from "../check/schema-keywords.ts";
import type { ToolFile } from "../check/tool.ts";

// The format of a `<noun>.resource.yaml`. It drives the checks, the editors' completion and `docs/reference/catalog.md`.

/** Postgres takes 63 characters, and the name of a table's key is longer than the table's. */
export const LONGEST_TABLE_NAME = 56;

const named = (pattern: string, description: string): Schema => ({ type: "string", pattern, description });
const snakeCase = (description: string) => named("^[a-z][a-z0-9_]*$", description);
const sqlName = (description: string): Schema => ({ ...snakeCase(description), maxLength: 63 });
const fieldNames = (description: string, least = 0) => setOf({ type: "string" }, description, least);
const switchedOr = (format: Schema): Schema => ({
  description: format.description,
  anyOf: [{ type: "boolean" }, format],
});

/** The keys of a field that are not JSON Schema's. */
export const FIELD_KEYS: Record<string, Schema> = {
  required: {
    type: ["boolean", "array"],
    items: { type: "string" },
    description:
      "With `true`, a new record must have a value. A field with neither this nor a default may be null. A list names the members that an object must have.",
  },
  label: text("What people call the field. The default is its name in words."),
  ref: text(
    "Makes the field a reference, with a foreign key. Name a resource of the same module, such as `van`, one of another module, such as `crm.client`, or `member` for a member of the workspace.",
  ),
  on_delete: {
    enum: [...ON_DELETE],
    description:
      "What happens when the record that it refers to is deleted. `refuse`, the default, answers that delete with 409. `clear` makes this field null, and `cascade` deletes this record too.",
  },
  currency: text("The field that holds the currency of a `money` field."),
  years: {
    type: "array",
    items: { type: "integer", minimum: 1, maximum: 9999 },
    minItems: 2,
    maxItems: 2,
    description:
      "The first and last year that callers may give in a date or a time. The default is `[1900, 2199]`. The year 9999 always passes.",
  },
  access: {
    enum: [...ACCESS],
    description:
      "Limits what callers can do. They give a `create_only` field once, and cannot change it. Only handlers set a `read_only` field. Only handlers set and read a `hidden` one: it is in no input, answer or event, and cannot be filtered, searched, ordered or grouped by, which would give it away.",
  },
  computed: {
    type: ["string", "boolean"],
    minLength: 1,
    description:
      "With SQL such as `km > 100`, Postgres works the value out from the row's other columns, and stores it. With `true` the field has no column, and each operation that returns a record needs a custom handler that adds it.",
  },
  default_sql: text("The default as SQL, such as `current_date`. The field is then never null."),
  merge: flag(
    "With `true`, an update of a free-form object sets the keys that it gives, and removes those that are null.",
  ),
  search: flag("With `true`, the list's `search` looks in it."),
  filter: flag(
    "With `true`, the list filters by it. Numbers, amounts, dates and times get `_from` and `_to`. Unless you switch it off, it is on for a reference, and for the currency of an amount that has it.",
  ),
  order: flag("With `true`, the list can be ordered by it."),
  unique: flag(
    "With `true`, no two records of a workspace share a value. Letter case, outer spaces and Unicode normal form make no difference.",
  ),
  column: sqlName("The column's name. The default is the field's name in snake case."),
  renamed_from: text("The field's earlier name. The migration renames its column, and keeps the data."),
};

const FIELD = record(
  {
    ...KEYWORDS,
    type: {
      enum: ["string", "integer", "number", "boolean", "object", "array", "money", "currency"],
      description:
        "The type, which decides the column. `money` is a whole amount in the minor unit of its `currency` field. `currency` is an ISO 4217 code, taken in any case and stored in capitals.",
    },
    default: {
      description:
        "The value of a new record that is given none. The field is then never null. For `ref: member`, `caller` stands for the member who creates the record. It has no value when the operator or a job creates one.",
    },
    ...FIELD_KEYS,
  },
  [],
);

/** The keys of a filter that are not JSON Schema's. */
export const FILTER_KEYS: Record<string, Schema> = {
  field: text("The field to compare with. By default it is the field with the filter's name."),
  operator: {
    enum: [...OPERATORS],
    description:
      "How the field is compared with the input. The default is `=`, which takes one value or several.",
  },
  cases: namedEntries(
    text("A condition in SQL."),
    "Maps each value of the filter to a condition in SQL. A condition gets an index where it compares columns with constants or the clock.",
  ),
};

const { name, description, deprecated, scope, risk, roles, doors, errors, emits, undo, examples } =
  TOOL_FILE.properties as Record<string, Schema>;

const TOOL_KEYS = {
  name: { ...name, description: "The tool's name. The default is `<noun>_<operation>`." },
  description,
  keywords: keywords("Everyday words and phrases for this operation, beside those of the resource."),
  deprecated,
  scope,
  risk,
  roles,
  doors: {
    ...doors,
    description: "Where it can be called. Only tools with `api` are in the OpenAPI document.",
  },
  examples,
} as Record<string, Schema>;

const OPERATION_KEYS = {
  ...TOOL_KEYS,
  handler: {
    enum: ["custom"],
    description: "With `custom`, you write the handler. The contract stays as generated.",
  },
  input: namedEntries(
    switchedOr(schema("An optional input field.")),
    "Changes the input by field. `false` leaves a field out. With a custom handler, a schema adds or replaces an optional field.",
  ),
  output: namedEntries(
    schema("A member."),
    "The members that a custom handler returns besides the generated ones.",
  ),
  errors,
  emits,
  undo: {
    ...undo,
    description:
      "How much of a call an undo takes back. The default for a write is `full`, also with a custom handler. Use `partial` if your handler changes anything that has no history. An upsert has the weaker of `create`'s and `update`'s, and cannot claim more.",
  },
} as Record<string, Schema>;

const ID_FIELD = {
  id_field: named("^[A-Za-z]\\w*$", "The input field that holds the id. The default is `id`."),
};

const KIND = {
  kind: snakeCase(
    "What `svc import` and `svc export` call these records. The default is the plural. No two resources share one. Give it under `export` only if there is no import.",
  ),
};
const pathOrNone = (description: string): Schema => ({
  description,
  anyOf: [{ type: "string" }, { const: false }],
});
const phrases = (description: string) => setOf({ type: "string", minLength: 1 }, description);

const IMPORT_KEYS: Record<string, Schema> = {
  ...KIND,
  match: record(
    {
      name: pathOrNone(
        "The text field by which people know a record, or `false`. The default is chosen from the required or searched texts, apart from addresses. It is `name` or `title`, or else a required unique one, or else the first.",
      ),
      email: pathOrNone(
        "The email address by which a contact is also found, or `false`. It may be a key of a merged object, such as `details.email`. The default is the first field with `format: email`.",
      ),
      compared: fieldNames(
        "The fields or keys of a merged object that tell namesakes apart, strongest first. The default is the email, and then the texts whose names say phone, mobile, website or address.",
      ),
      distinct: fieldNames(
        "The fields in which a different value means that the row is a different record. The default is the references, dates, times, money, `number`s and required fields, and for a contact it is none.",
      ),
    },
    [],
    "How a row without a known id is matched with a stored record.",
  ),
  contact: {
    enum: ["business", "person"],
    description: "Marks the records as contacts, whose name may come from a company's or a person's columns.",
  },
  headers: namedEntries(
    phrases("Other programs' headers for this field, best first."),
    "Lists other programs' column headers for each field, or for a key of a merged object such as `details.phone`. `source_id` stands for the record's id in that program.",
  ),
  words: namedEntries(
    namedEntries(phrases("Other programs' words for this value."), "The values that have other words."),
    "Lists other programs' words for the values of each field with an `enum`, as in `status: { out: [on the road] }`.",
  ),
};

const OWN_KEYS: Partial<Record<Operation, Record<string, Schema>>> = {
  import: IMPORT_KEYS,
  export: KIND,
  get: ID_FIELD,
  update: ID_FIELD,
  delete: ID_FIELD,
  list: {
    order: text("The order when none is asked for, such as `-created_at`. The default is `created_at`."),
  },
  summary: {
    group_by: fieldNames(
      "The fields that callers can group by. A date or a time is grouped by its month in UTC.",
    ),
    sum: fieldNames("The fields to add up. Money is never added across currencies."),
  },
};

const PURPOSES: Record<Operation, string> = {
  create: "The tool that creates a record.",
  get: "The tool that reads one record by its id.",
  list: "The tool that lists, filters and searches the records.",
  update: "The tool that changes the fields that it is given.",
  upsert:
    "The tool that saves many rows by their `external_id`. It is off if `create` or `update` is. By default it admits only the roles and doors that have both.",
  delete: "The tool that deletes a record.",
  summary: "The tool that counts and adds up the records by group. It is off unless you name it.",
  import: "The tool that imports a file. It is on where one key can call both `create` and `update`.",
  export:
    "The tool that exports the records. It is on where `list` is generated and has the `api` door, so a custom list needs `export: true`.",
};

const where = text("A condition in SQL. Only the rows that meet it count.");
const message = text(
  "What a caller who breaks the rule is told. Each `{field}` stands for the value that they gave.",
);

export const RESOURCE_FILE = record(
  {
    resource: text("The noun in the singular, the same as in the file's name."),
    description: text("What one record is."),
    scope: text(
      "The start of its scopes, such as `fleet.vans`, to which `.read` and `.write` are added. The resource declares these scopes and its `.delete` scope itself. Several resources may share one.",
    ),
    label: text("What people call one record. The default is the noun in words."),
    keywords: keywords(
      "What else people call it, such as `[lorry, truck]`. The tool search finds its tools by these words.",
    ),
    plural: snakeCase(
      "The noun in the plural, for a noun such as `person`. The default is the regular English plural.",
    ),
    answers: record(
      {
        one: snakeCase("The member that holds one record. The default is the noun."),
        many: snakeCase("The member that holds several records. The default is the plural."),
      },
      [],
      "Names the members of an answer that hold records.",
    ),
    type: named(
      "^[A-Z][A-Za-z0-9]*$",
      'The name of the record\'s type. The default is the noun with capitals. An entry uses it as `$ref: "types.yaml#/Van"`, with or without such a file.',
    ),
    table: {
      ...snakeCase("The table's name. The default is `<module>_<plural>`."),
      maxLength: LONGEST_TABLE_NAME,
    },
    renamed_from: sqlName("The table's earlier name. The migration renames it, and keeps the data."),
    requires: setOf({ type: "string" }, "Other modules without which its tools are not served."),
    roles: record(
      {
        read: setOf(
          { enum: [...ROLES] },
          "The roles that may read. The default is every role that has the module.",
          1,
        ),
        write: setOf(
          { enum: [...ROLES] },
          "The roles that may write. The default is those that may read, except `viewer`.",
          1,
        ),
      },
      [],
      "Who may call its tools.",
    ),
    ...ID_FIELD,
    fields: {
      ...namedEntries(
        FIELD,
        "The record's fields by name, beside the `id`, `external_id`, `created_at` and `updated_at` that every record has.",
      ),
      minProperties: 1,
    },
    filters: namedEntries(
      record({ ...KEYWORDS, ...FILTER_KEYS }, []),
      "Further filters of the list, by the name of their input.",
    ),
    unique: {
      type: "array",
      description:
        "Sets of fields whose values no two records of a workspace share. A duplicate is refused with 409 `STATE_CONFLICT`.",
      items: record(
        {
          fields: fieldNames(
            "The fields. Letter case, outer spaces and Unicode normal form make no difference, and a null equals nothing.",
            1,
          ),
          where,
          message,
        },
        ["fields"],
      ),
    },
    indexes: namedEntries(
      record(
        {
          on: setOf(
            text("A field, or an expression in SQL."),
            "The fields to index, or SQL expressions in brackets. The workspace's id is put before them.",
          ),
          where,
          unique: flag("With `true`, no two rows share these values, compared exactly."),
          message,
        },
        ["on"],
      ),
      "Further indexes by name. In the database, each name gets the table's name as a prefix.",
    ),
    checks: namedEntries(
      record({ sql: text("A condition in SQL that no row may make false."), message }, ["sql", "message"]),
      "Rules across the fields of one record, by name. A row that breaks one is refused with 400 `INVALID_FIELD`. In the database, each name gets the table's name as a prefix.",
    ),
    events: setOf(
      { enum: [...RESOURCE_EVENTS] },
      "The events to fire, each as `<noun>.<event>` with the record as its data. By default there are none.",
    ),
    operations: record(
      Object.fromEntries(
        OPERATIONS.map((operation) => [
          operation,
          switchedOr(
            record(
              { ...(isTransfer(operation) ? TOOL_KEYS : OPERATION_KEYS), ...OWN_KEYS[operation] },
              [],
              PURPOSES[operation],
            ),
          ),
        ]),
      ),
      [],
      "Says what differs from the usual tools. `false` leaves a tool out, `true` switches it on, and a mapping changes it.",
    ),
  },
  ["resource", "description", "scope", "fields"],
);

export interface FieldFile extends Omit<Schema, "type" | "required"> {
  type?: Schema["type"] | "money" | "currency";
  required?: boolean | string[];
  label?: string;
  ref?: string;
  on_delete?: Reference["onDelete"];
  currency?: string;
  years?: [number, number];
  access?: (typeof ACCESS)[number];
  computed?: string | boolean;
  default_sql?: string;
  merge?: boolean;
  search?: boolean;
  filter?: boolean;
  order?: boolean;
  unique?: boolean;
  column?: string;
  renamed_from?: string;
}

export interface OperationFile
  extends Partial<
    Pick<
      ToolFile,
      | "name"
      | "description"
      | "keywords"
      | "deprecated"
      | "scope"
      | "risk"
      | "roles"
      | "doors"
      | "examples"
      | "errors"
      | "emits"
      | "undo"
    >
  > {
  handler?: "custom";
  kind?: string;
  match?: Partial<Record<"name" | "email", string | false> & Record<"compared" | "distinct", string[]>>;
  contact?: ImportDefinition["contact"];
  headers?: ImportDefinition["headers"];
  words?: ImportDefinition["words"];
  id_field?: string;
  order?: string;
  group_by?: string[];
  sum?: string[];
}

export interface ResourceFile {
  resource: string;
  description: string;
  scope: string;
  label?: string;
  keywords?: string[];
  plural?: string;
  answers?: { one?: string; many?: string };
  type?: string;
  table?: string;
  renamed_from?: string;
  requires?: string[];
  roles?: Partial<Record<"read" | "write", ToolFile["roles"]>>;
  id_field?: string;
  fields: Record<string, FieldFile>;
  unique?: { fields: string[]; where?: string; message?: string }[];
  indexes?: Record<string, { on: string[]; where?: string; unique?: boolean; message?: string }>;
  checks?: Record<string, { sql: string; message: string }>;
  events?: ResourceEvent[];
  operations?: Partial<Record<Operation, OperationFile | boolean>>;
}
