import type { Contract } from "../../runtime/contract/definitions.ts";
import { mapValues } from "../../runtime/contract/schema.ts";
import { componentRef } from "../model/envelopes.ts";
import { jsonResponse } from "./openapi-shared.ts";

type Errors = Contract["errors"];

function responsesFor(codes: string[], errors: Errors) {
  const lines: Record<string, string[]> = {};
  for (const [code, { status, description, common }] of Object.entries(errors)) {
    if (common || codes.includes(code))
      lines[status] = [...(lines[status] ?? []), `\`${code}\`: ${description}`];
  }
  return mapValues(lines, (cases) => jsonResponse(cases.join("\n\n"), componentRef("Error")));
}

/** The responses that every tool shares, for `components.responses`. */
export function commonErrorResponses(errors: Errors) {
  return Object.fromEntries(
    Object.entries(responsesFor([], errors)).map(([status, body]) => [`Error${status}`, body]),
  );
}

/** A tool's error responses. A status is written out only where the tool adds a code to it. */
export function errorResponses(codes: string[], errors: Errors) {
  const ownStatuses = codes
    .filter((code) => !errors[code]?.common)
    .map((code) => String(errors[code]?.status));
  return Object.fromEntries(
    Object.entries(responsesFor(codes, errors)).map(([status, response]) => [
      status,
      ownStatuses.includes(status) ? response : { $ref: `#/components/responses/Error${status}` },
    ]),
  );
}
