import { Ajv2020 } from "ajv/dist/2020.js";
import { ENVELOPE_LIMIT } from "../../runtime/contract/envelope.ts";
import { FIRST_PARTY_PATH, isFirstPartyPath } from "../../runtime/contract/first-party.ts";
import { formats } from "../../runtime/contract/formats.ts";
import { mapSubschemas, mapValues } from "../../runtime/contract/schema.ts";

/** Outputs are published open. Here a member that the contract does not declare is a leak. */
function strict(schema) {
  const { discriminator: _, ...copy } = mapSubschemas(schema, strict);
  if (copy.$ref) copy.$ref = copy.$ref.replace("#/components/schemas/", "types#/$defs/");
  return copy.properties ? { additionalProperties: false, ...copy } : copy;
}

/** Gives a function that lists the ways in which a response departs from an OpenAPI document. */
export function contractChecker(document) {
  const ajv = new Ajv2020({ strict: false, formats, validateSchema: false });
  ajv.addSchema({ $defs: mapValues(document.components.schemas, strict) }, "types");
  const validators = new Map();
  const { [FIRST_PARTY_PATH]: firstParty, ...ownPaths } = document.paths;
  const routes = Object.entries(ownPaths).map(([path, methods]) => ({
    pattern: new RegExp(`^${path.replace(/\{\w+\}/g, "[^/]+")}$`),
    methods,
  }));
  const outsideContract = {
    responses: mapKeys(document.components.responses, (name) => name.slice("Error".length)),
  };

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
  function firstPartyOperation(method, path) {
    if (method !== "POST" || !firstParty || !isFirstPartyPath(path)) return undefined;
    const tool = toolsByAddress.get(path);
    if (!tool) return firstParty.post;
    const { 200: generic, 202: _, ...refusals } = firstParty.post.responses;
    const [status, success] = Object.entries(tool.responses).find(([code]) => code.startsWith("2"));
    const own = success.content["application/json"].schema;
    const isBound = tool["x-svc-effect"] !== "propose" && !own.properties?.data?.properties?.receipt;
    const successes = isBound ? { 200: enveloped(generic, own) } : { [status]: success };
    return { responses: { ...refusals, ...successes } };
  }

  function schemaProblems(schema, value) {
    if (!validators.has(schema)) validators.set(schema, ajv.compile(strict(schema)));
    const validate = validators.get(schema);
    return validate(value)
      ? []
      : validate.errors.map((e) => `${e.instancePath} ${e.message} ${JSON.stringify(e.params)}`);
  }

  function check({ method, path, status, headers, text }) {
    const problems = [];
    if (!formats.uuid(headers.get("x-svc-request-id"))) problems.push("no request id");
    if (headers.get("x-svc-api-version") !== document.info.version) problems.push("wrong API version");
    if (method === "HEAD") return problems;

    const operation = routes.find((r) => r.pattern.test(path) && r.methods[method.toLowerCase()])?.methods[
      method.toLowerCase()
    ];
    const { responses } = operation ?? firstPartyOperation(method, path) ?? outsideContract;
    const listed = responses[status] ?? responses[`${String(status)[0]}XX`];
    const response = listed?.$ref ? document.components.responses[listed.$ref.split("/").at(-1)] : listed;
    if (!response) return [...problems, `status ${status} is not documented`];

    const body = JSON.parse(text);
    problems.push(...schemaProblems(response.content["application/json"].schema, body));
    if (body.error && responses[status] && !response.description.includes(`\`${body.error.code}\``)) {
      problems.push(`the code ${body.error.code} is not documented`);
    }
    if (body.data?.receipt && text.length > ENVELOPE_LIMIT)
      problems.push(`the envelope has ${text.length} characters`);
    if (body.meta?.truncated === false && body.meta.original_chars !== text.length)
      problems.push("original_chars is wrong");
    return problems;
  }

  const checkEvent = (event, data) =>
    schemaProblems(
      document.webhooks[event].post.requestBody.content["application/json"].schema.properties.data,
      data,
    );
  return Object.assign(check, { checkEvent, schemaProblems });
}

/** What a tool with a route of its own answers through any other door. */
function enveloped(response, output) {
  const { schema } = response.content["application/json"];
  const data = { ...output, properties: { ...output.properties, ...schema.properties.data.properties } };
  return {
    content: { "application/json": { schema: { ...schema, properties: { ...schema.properties, data } } } },
  };
}

function mapKeys(record, change) {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [change(key), value]));
}
