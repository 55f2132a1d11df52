import {
  DOORS,
  type Door,
  EFFECTS,
  type Effect,
  RISKS,
  type Risk,
  ROLES,
  type Role,
  UNDO_EXTENTS,
  type UndoExtent,
} from "../../../runtime/contract/definitions.ts";
import { listedValues, resolve, type Schema } from "../../../runtime/contract/schema.ts";
import type { AcceptedBreak } from "../../model/model.ts";
import type { Types } from "../../model/schemas.ts";
import { type Document, notAContract, Place } from "./document.ts";
import { readSchema, readTypes } from "./schemas.ts";

/** What a document promises its callers, with all that is only wording or layout left behind. */
export interface Surface {
  version: string | undefined;
  operations: Map<string, Operation>;
  events: Map<string, WebhookEvent>;
  types: Types;
  records: AcceptedBreak[];
}

export interface WebhookEvent {
  /** What to use instead, which may be empty. Absent unless it is deprecated. */
  deprecated: string | undefined;
  body: Schema;
}

export interface Operation {
  method: string;
  path: string;
  deprecated: string | undefined;
  needsCredential: boolean;
  /** Absent on the routes that are not tools. */
  tool: Tool | undefined;
  /** The body's members and the path's parameters: one object, as on the other doors. */
  input: Schema;
  /** The other parameters, as one object. */
  parameters: Schema;
  /** One that is `forLeashedKeys` reaches only a key that an owner has given a write mode or a cap. */
  responses: Map<string, { body: Schema; headers: Schema; forLeashedKeys: boolean }>;
  /** The status of each error code. */
  errorStatuses: Map<string, string>;
}

export interface Tool {
  modules: string[];
  scope: string | undefined;
  risk: Risk;
  roles: Role[];
  effect: Effect;
  /** False for a write that runs in every write mode. */
  changesRecords: boolean;
  /** Undefined for a read, and in a contract from before calls could be undone. */
  undo: UndoExtent | undefined;
  doors: Door[] | undefined;
  pagedMember: string | undefined;
  /** Its input `fields` selects the members of its rows. */
  selectsFields: boolean;
  errors: string[];
  emits: string[];
  /** What a proposal yields once it has been approved. */
  result: Schema | undefined;
}

const METHODS = ["get", "put", "post", "delete", "patch", "head", "options", "trace"];
const TOOL_PATH = /^\/v1\/tools\/([^/{}]+)$/;
const NO_BODY: Schema = { type: "object", additionalProperties: false };

export function readSurface(document: Document): Surface {
  const root = new Place(document);
  if (!root.at("paths").exists) root.at("paths").refuse("is missing");
  const types = readTypes(root.at("components", "schemas"));
  const operations = new Map<string, Operation>();
  for (const [path, entry] of root.at("paths").members.filter(([path]) => !path.startsWith("x-"))) {
    const item = entry.followed;
    for (const [method, place] of item.members.filter(([key]) => METHODS.includes(key))) {
      // Callers name a tool by its path, whatever its operationId says.
      const named = method === "post" ? TOOL_PATH.exec(path)?.[1] : undefined;
      const name = named ?? place.at("operationId").optionalText ?? `${method}${path}`;
      if (operations.has(name)) place.refuse("has the name of another operation");
      operations.set(name, {
        method: method.toUpperCase(),
        path,
        deprecated: deprecationOf(place),
        needsCredential: needsCredential(place.at("security").exists ? place : root),
        tool: named || Object.keys(place.record).some(isOurs) ? readTool(place) : undefined,
        ...readRequest(place, item, types),
        ...readResponses(place.at("responses"), types),
      });
    }
  }
  if (!Object.keys(root.record).some(isOurs) && operations.size > 0) {
    const hasTools = [...operations.values()].some(({ tool }) => tool);
    if (!hasTools && !operations.has("getHealth"))
      throw notAContract(document.label, "it describes another API");
  }

  const events = root.at("webhooks").members.map(([name, item]): [string, WebhookEvent] => {
    const post = item.followed.at("post");
    return [name, { deprecated: deprecationOf(post), body: bodyOf(post.at("requestBody")) }];
  });
  const records = root
    .at("x-svc-breaks")
    .items.map((record) => ({ finding: record.at("finding").text, reason: record.at("reason").text }));
  const version = root.at("info", "version");
  return {
    version: version.exists ? String(version.value) : undefined,
    operations,
    events: new Map(events),
    types,
    records,
  };
}

const isOurs = (key: string) => key.startsWith("x-svc-");
const texts = (list: Place) => list.items.map((item) => item.text);
const bodyOf = (place: Place) => readSchema(place.followed.at("content", "application/json", "schema"));

/** An empty requirement among the alternatives makes the credential optional. */
function needsCredential(owner: Place): boolean {
  const alternatives = owner.at("security").items;
  return alternatives.length > 0 && alternatives.every((alternative) => alternative.members.length > 0);
}

function deprecationOf(operation: Place): string | undefined {
  if (operation.at("deprecated").value !== true) return undefined;
  return /\n\nDeprecated\. (.*)$/s.exec(operation.at("description").optionalText ?? "")?.[1] ?? "";
}

function readTool(operation: Place): Tool {
  const at = (name: string) => operation.at(`x-svc-${name}`);
  if (!at("roles").exists) at("roles").refuse("is missing");
  const risk = at("risk").oneOf(RISKS);
  const evidentEffect = operation.at("responses", "202").exists
    ? "propose"
    : risk === "R0"
      ? "read"
      : "write";
  return {
    modules: texts(operation.at("tags")),
    scope: at("scope").optionalText,
    risk,
    roles: at("roles").items.map((role) => role.oneOf(ROLES)),
    effect: at("effect").exists ? at("effect").oneOf(EFFECTS) : evidentEffect,
    changesRecords: at("changes-records").value !== false,
    undo: at("undo").exists ? at("undo").oneOf(UNDO_EXTENTS) : undefined,
    doors: at("doors").exists ? at("doors").items.map((door) => door.oneOf(DOORS)) : undefined,
    pagedMember: at("page").at("items").optionalText,
    selectsFields: at("page").at("fields").value === true,
    errors: texts(at("errors")),
    emits: texts(at("emits")),
    result: at("result").exists ? readSchema(at("result")) : undefined,
  };
}

function readRequest(operation: Place, item: Place, types: Types): Pick<Operation, "input" | "parameters"> {
  const parameters = [item, operation]
    .flatMap((owner) => owner.at("parameters").items)
    .map(({ followed }): [string, Place] => [followed.at("name").text, followed]);
  const isInPath = ([, place]: [string, Place]) => place.at("in").text === "path";
  const inPath = objectOf(parameters.filter(isInPath));
  const body = operation.at("requestBody").exists ? bodyOf(operation.at("requestBody")) : NO_BODY;
  const names = Object.keys(inPath.properties ?? {});
  const { properties, required = [], ...rest } = resolve(body, types);
  return {
    input:
      names.length === 0
        ? body
        : { ...rest, properties: { ...properties, ...inPath.properties }, required: [...required, ...names] },
    parameters: { ...objectOf(parameters.filter((entry) => !isInPath(entry))), additionalProperties: false },
  };
}

function readResponses(place: Place, types: Types): Pick<Operation, "responses" | "errorStatuses"> {
  const responses: Operation["responses"] = new Map();
  const errorStatuses = new Map<string, string>();
  const isResult = (branch: Schema) =>
    !listedValues(resolve(branch, types).properties?.status ?? {})?.includes("approval_required");
  for (const [status, { followed }] of place.members.filter(([key]) => !key.startsWith("x-"))) {
    const [leash, body] = [followed.at("x-svc-leash").value, bodyOf(followed)];
    responses.set(status, {
      body: (leash === "alternative" && body.anyOf?.find(isResult)) || body,
      headers: objectOf(followed.at("headers").members),
      forLeashedKeys: leash === true,
    });
    // The description is the only place where a document ties a code to its status.
    for (const [code] of followed.at("description").optionalText?.matchAll(/(?<=^`)[A-Z0-9_]+(?=`: )/gm) ??
      []) {
      errorStatuses.set(code, status);
    }
  }
  return { responses, errorStatuses };
}

/** Parameters or headers as the members of an object, so that the rules for members apply to them. */
function objectOf(entries: [name: string, place: Place][]): Schema {
  const members = entries.map(([name, { followed }]) => {
    const isHeader = (followed.at("in").optionalText ?? "header") === "header";
    return { name: isHeader ? name.toLowerCase() : name, place: followed };
  });
  return {
    type: "object",
    properties: Object.fromEntries(members.map(({ name, place }) => [name, readSchema(place.at("schema"))])),
    required: members.filter(({ place }) => place.at("required").value === true).map(({ name }) => name),
  };
}
