import { Ajv2020, type ValidateFunction } from "ajv/dist/2020.js";
import { ENVELOPE_LIMIT } from "../../runtime/contract/envelope.ts";
import { FIRST_PARTY_PATH, isFirstPartyPath } from "../../runtime/contract/first-party.ts";
import { formats } from "../../runtime/contract/formats.ts";
import type { OpenApiDocument } from "../../runtime/contract/openapi.ts";
import { mapSubschemas, mapValues, refName, type Schema } from "../../runtime/contract/schema.ts";
import { withWholeRows } from "../../runtime/contract/selection.ts";

interface Body {
  $ref?: string;
  description?: string;
  content: { "application/json": { schema: Schema } };
}
type Responses = Record<string, Body>;

interface Operation {
  operationId: string;
  tags: string[];
  responses: Responses;
  requestBody: Body;
  "x-svc-doors"?: string[];
  "x-svc-effect"?: string;
}
type Paths = Record<string, Record<string, Operation>>;

export interface Received {
  method: string;
  path: string;
  status: number;
  headers: Headers;
  text: string;
  /** The `fields` of the request, if it had any. */
  fields?: unknown;
}

export type ContractChecker = ReturnType<typeof contractChecker>;

const schemaOf = (body: Body) => body.content["application/json"].schema;

/** Outputs are published open. Here a member that the contract does not declare is a leak. */
function closed(schema: Schema): Schema {
  const { discriminator: _, ...copy } = mapSubschemas(schema, closed);
  if (copy.$ref) copy.$ref = copy.$ref.replace("#/components/schemas/", "types#/$defs/");
  return copy.properties ? { additionalProperties: false, ...copy } : copy;
}

/** Gives a function that lists the ways in which a response departs from an OpenAPI document. */
export function contractChecker(document: OpenApiDocument) {
  // Most schemas check only a few answers, so compiling is the larger cost.
  const quickToCompile = { inlineRefs: false, code: { optimize: false } };
  const ajv = new Ajv2020({ strict: false, formats, validateSchema: false, ...quickToCompile });
  ajv.addSchema({ $defs: mapValues(document.components.schemas, closed) }, "types");
  const compiled = {
    whole: new Map<Schema, ValidateFunction>(),
    selected: new Map<Schema, ValidateFunction>(),
  };
  const { [FIRST_PARTY_PATH]: firstParty, ...ownPaths } = document.paths as Paths;
  const routes = Object.entries(ownPaths).map(([path, methods]) => ({
    pattern: new RegExp(`^${path.replace(/\{\w+\}/g, "[^/]+")}$`),
    methods,
  }));
  const shared = document.components.responses as Responses;
  const outsideContract = Object.fromEntries(
    Object.entries(shared)
      .filter(([name]) => name.startsWith("Error"))
      .map(([name, response]) => [name.slice("Error".length), response]),
  );
  const toolsByAddress = new Map(
    routes
      .flatMap(({ methods }) => Object.values(methods))
      .filter((tool) => tool["x-svc-doors"]?.includes("first_party"))
      .map((tool) => {
        const [module] = tool.tags;
        return [`/v1/${module}/${tool.operationId.replace(new RegExp(`^${module}_`), "")}`, tool];
      }),
  );

  /** The templated operation says little of a success, so that is held to the addressed tool's own schema. */
  function firstPartyResponses(method: string, path: string): Responses | undefined {
    if (method !== "POST" || !firstParty?.post || !isFirstPartyPath(path)) return undefined;
    const tool = toolsByAddress.get(path);
    if (!tool) return firstParty.post.responses;
    const { 200: generic, 202: _, ...refusals } = firstParty.post.responses;
    // The shared successes are a leashed key's, and this route takes no key.
    const [status, success] = Object.entries(tool.responses).find(
      ([code, { $ref }]) => code[0] === "2" && !$ref,
    ) as [string, Body];
    const own = schemaOf(success).anyOf?.[0] ?? schemaOf(success);
    const isBound = tool["x-svc-effect"] !== "propose" && !own.properties?.data?.properties?.receipt;
    return { ...refusals, ...(isBound ? { 200: enveloped(generic as Body, own) } : { [status]: success }) };
  }

  /** The document allows a selection of a row's members, but only a call with `fields` may be given one. */
  function schemaProblems(schema: Schema, value: unknown, isSelected = false): string[] {
    const validators = isSelected ? compiled.selected : compiled.whole;
    const validate =
      validators.get(schema) ?? ajv.compile(closed(isSelected ? schema : withWholeRows(schema)));
    validators.set(schema, validate);
    validate(value);
    return (validate.errors ?? []).map((e) => `${e.instancePath} ${e.message} ${JSON.stringify(e.params)}`);
  }

  function check({ method, path, status, headers, text, fields }: Received): string[] {
    const problems = [];
    if (!formats.uuid(headers.get("x-svc-request-id"))) problems.push("no request id");
    if (headers.get("x-svc-api-version") !== document.info.version) problems.push("wrong API version");
    if (method === "HEAD") return problems;

    const verb = method.toLowerCase();
    const route = routes.find(({ pattern, methods }) => pattern.test(path) && methods[verb]);
    const responses = route?.methods[verb]?.responses ?? firstPartyResponses(method, path) ?? outsideContract;
    const listed = responses[status] ?? responses[`${String(status)[0]}XX`];
    const response = listed?.$ref ? shared[refName(listed.$ref)] : listed;
    if (!response) return [...problems, `status ${status} is not documented`];

    const body = JSON.parse(text);
    problems.push(...schemaProblems(schemaOf(response), body, fields !== undefined));
    if (body.error && responses[status] && !response.description?.includes(`\`${body.error.code}\``))
      problems.push(`the code ${body.error.code} is not documented`);
    if (body.data?.receipt && text.length > ENVELOPE_LIMIT)
      problems.push(`the envelope has ${text.length} characters`);
    if (body.meta?.truncated === false && body.meta.original_chars !== text.length)
      problems.push("original_chars is wrong");
    return problems;
  }

  function checkEvent(event: string, data: unknown): string[] {
    const delivery = (document.webhooks as Paths)[event]?.post?.requestBody;
    const schema = delivery && schemaOf(delivery).properties?.data;
    return schema ? schemaProblems(schema, data) : ["it is not documented"];
  }
  return Object.assign(check, { checkEvent, schemaProblems });
}

/** What a tool with a route of its own answers through any other door. */
function enveloped(response: Body, output: Schema): Body {
  const schema = schemaOf(response);
  const data = { ...output, properties: { ...output.properties, ...schema.properties?.data?.properties } };
  return {
    content: { "application/json": { schema: { ...schema, properties: { ...schema.properties, data } } } },
  };
}
