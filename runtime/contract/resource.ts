// A resource as the generator has checked it, with every default filled in.

/** The operations whose work the imports module does. */
const TRANSFERS = ["import", "export"] as const;
export type Transfer = (typeof TRANSFERS)[number];

export const OPERATIONS = [
  "create",
  "get",
  "list",
  "update",
  "upsert",
  "delete",
  "summary",
  ...TRANSFERS,
] as const;
export type Operation = (typeof OPERATIONS)[number];

export const RESOURCE_EVENTS = ["created", "updated", "deleted"] as const;
export type ResourceEvent = (typeof RESOURCE_EVENTS)[number];

export const ACCESS = ["create_only", "read_only", "hidden"] as const;
export const ON_DELETE = ["refuse", "clear", "cascade"] as const;
export const OPERATORS = ["=", "<", "<=", ">", ">="] as const;

export type FieldKind =
  | "text"
  | "integer"
  | "number"
  | "boolean"
  | "date"
  | "time"
  | "uuid"
  | "json"
  | "money"
  | "currency"
  | "reference";

/** The `ref` of a field that holds a member of the workspace. */
export const MEMBER = "member";

export interface Reference {
  /** `module.noun`, or `member`. */
  resource: string;
  label: string;
  table: string;
  onDelete: (typeof ON_DELETE)[number];
}

export interface FieldDefinition {
  kind: FieldKind;
  column: string;
  label: string;
  /** A new record must be given a value. */
  isRequired?: true;
  isNullable?: true;
  default?: unknown;
  defaultSql?: string;
  defaultsToCaller?: true;
  /** Without it, callers can set the field and change it. */
  access?: (typeof ACCESS)[number];
  /** The SQL of a generated column. */
  computed?: string;
  /** The values of an enum, in their order. */
  values?: string[];
  /** For text, what its schema says that it holds. */
  format?: "email" | "uri";
  /** For money, the field that holds its currency. */
  currency?: string;
  /** For a date or a time, the first and last year that a caller may give. */
  years?: [number, number];
  reference?: Reference;
  /** An update changes this object key by key. */
  isMerged?: true;
  isSearched?: true;
  isOrder?: true;
  /** The column's earlier name. */
  renamedFrom?: string;
}

/** An input of the list. It compares `field` with its value, unless that value names one of its `cases`. */
export interface FilterDefinition {
  field?: string;
  operator: (typeof OPERATORS)[number];
  /** SQL conditions by value. */
  cases?: Record<string, string>;
}

export interface IndexDefinition {
  name: string;
  /** Field names or SQL expressions. The workspace comes before them. */
  on: string[];
  where?: string;
  isUnique?: true;
  /** Text is compared without its case and outer spaces. */
  isFolded?: true;
  /** What a duplicate is told. Each `{field}` stands for the value that was given. */
  message?: string;
}

export interface CheckDefinition {
  name: string;
  sql: string;
  message: string;
}

/** How an import tells whether a row is a stored record. A path is a field, or a key of an object as in `details.phone`. */
export interface Identity {
  /** The text by which people know a record. */
  name?: string;
  /** The path of an email address, by which a record is also found. */
  email?: string;
  /** Paths that tell namesakes apart, strongest first. The first that both have decides. */
  compared: string[];
  /** Fields in which one record cannot differ from itself. */
  distinct: string[];
}

export interface ImportDefinition {
  /** What `svc import` and `svc export` call these records. */
  kind: string;
  identity: Identity;
  /** The records are businesses or people. A name can then come from several columns, and a file may list one twice. */
  contact?: "business" | "person";
  /** By path, what other programs call it. */
  headers?: Record<string, string[]>;
  /** By field and then by value, other programs' words for that value. */
  words?: Record<string, Record<string, string[]>>;
}

export interface OperationDefinition {
  tool: string;
  /** The input field that holds the record's id. */
  idField?: string;
  isCustom?: true;
}

export interface ResourceDefinition {
  module: string;
  noun: string;
  plural: string;
  /** What people call one record, and several. */
  labels: { one: string; many: string };
  /** The members of an answer that hold one record, and several. */
  answers: { one: string; many: string };
  type: string;
  table: string;
  /** The table's earlier name. */
  renamedFrom?: string;
  requires?: string[];
  /** The stored fields, `external_id` included. */
  fields: Record<string, FieldDefinition>;
  filters: Record<string, FilterDefinition>;
  /** The list's order when none is asked for, such as `-created_at`. */
  order: string;
  /** Those that are declared. Filters, orders and references bring their own. */
  indexes: IndexDefinition[];
  checks: CheckDefinition[];
  /** Present if it can be imported or exported. */
  import?: ImportDefinition;
  summary?: { groups: string[]; sums: string[] };
  events: ResourceEvent[];
  operations: Partial<Record<Operation, OperationDefinition>>;
}

/** Such a scope is granted only to a caller who asks for it, never as part of a default. */
export const isDeleteScope = (scope: string) => scope.endsWith(".delete");

export const MOST_UPSERTED = 500;

/** How much of the name under which an import made a record is kept in `_imported_name`, which has to fit in an index. */
export const IMPORTED_NAME_LENGTH = 255;

/** Every record has it, and a summary can group by it as by a declared field. */
export const CREATED_AT: FieldDefinition = { kind: "time", column: "created_at", label: "Created at" };

/** What a summary calls a group. Dates and times are grouped by month. */
export function groupNameOf(name: string, { kind }: FieldDefinition): string {
  return kind === "date" || kind === "time" ? `${name}_month` : name;
}

/** The fields that hold the currencies of a summary's sums. It is always grouped by them. */
export function currenciesOf({ summary, fields }: ResourceDefinition): string[] {
  return [...new Set(summary?.sums.flatMap((name) => fields[name]?.currency ?? []))];
}

/** The operations that show stored records to a caller who only reads. */
export const readersOf = ({ operations: { get, list } }: ResourceDefinition) =>
  [get, list].filter((reader) => reader !== undefined);

export const isWritable = ({ access }: FieldDefinition) => access === undefined || access === "create_only";

export const isTransfer = (operation: Operation): operation is Transfer =>
  operation === "import" || operation === "export";

/** What a file calls a reference: `van` for `van_id`, unless another field has that name. */
export function linkNameOf({ fields }: Pick<ResourceDefinition, "fields">, name: string): string {
  const stem = name.replace(/(?<=.)(?:_id|Id)$/, "");
  return Object.hasOwn(fields, stem) ? name : stem;
}

/** The hidden field that holds this text field's folded key, if it has one. */
export function keyFieldOf({ fields }: Pick<ResourceDefinition, "fields">, name: string): string | undefined {
  const key = foldedKeySql(`"${fields[name]?.column}"`);
  return Object.keys(fields).find((other) => other.startsWith("_") && fields[other]?.computed === key);
}

export const foldedKeySql = (text: string) => `md5(svc_unique_key(${text}))::uuid`;
