import { APICallError, RetryError } from "ai";
import { ToolError } from "svc";
import { headOf, storableText } from "svc/internal";
import type { ModelSettings } from "../settings.ts";

const LONGEST_REASON = 400;

/** No provider has a code for it that the others share. */
const OVERFLOW = /context[ _](?:length|window|size|limit)|(?:prompt|input) is too long|maximum model length/i;

/** The provider refused the question for its size, so a shorter one may pass. */
export class Overflow extends ToolError {}

const lastOf = (thrown: unknown) => (RetryError.isInstance(thrown) ? thrown.lastError : thrown);

/** All that the provider said, if it found fault with the request itself. */
function complaintIn(thrown: unknown): string {
  const error = lastOf(thrown);
  return APICallError.isInstance(error) && [400, 413, 422].includes(error.statusCode ?? 0)
    ? (error.responseBody ?? error.message)
    : "";
}

/** OpenAI's reasoning models take only that name for the limit, and some local servers would ignore it. */
export function wantsCompletionLimit(thrown: unknown): boolean {
  const complaint = complaintIn(thrown);
  return complaint.includes("max_completion_tokens") && !OVERFLOW.test(complaint);
}

export function modelFailure({ name, key }: ModelSettings, reason: string, Kind = ToolError): ToolError {
  const hidden = key ? reason.replaceAll(key, "[the key]") : reason;
  return new Kind("UNAVAILABLE", storableText(`The model ${name} ${headOf(hidden, LONGEST_REASON)}`));
}

export function failureFor(settings: ModelSettings, thrown: unknown): ToolError {
  const error = lastOf(thrown);
  const tries = RetryError.isInstance(thrown) ? ` after ${thrown.errors.length} tries` : "";
  if (!APICallError.isInstance(error))
    return modelFailure(settings, `failed${tries}: ${error instanceof Error ? error.message : error}`);
  // Without a status the message names the operator's own hosts.
  if (error.statusCode === undefined)
    return modelFailure(settings, `could not be reached${tries}. The operator should check SVC_MODEL_URL.`);
  const isOverflow = OVERFLOW.test(complaintIn(error));
  const suspect = isOverflow ? "SVC_MODEL_CONTEXT" : suspectFor(error.statusCode);
  const advice = suspect ? ` The operator should check ${suspect}.` : "";
  const reason = `answered HTTP ${error.statusCode}${tries}.${advice} It said: ${error.message}`;
  return modelFailure(settings, reason, isOverflow ? Overflow : ToolError);
}

function suspectFor(status: number): string | undefined {
  if (status === 401 || status === 403) return "SVC_MODEL_KEY";
  if (status === 404) return "SVC_MODEL and SVC_MODEL_URL";
  return status < 400 ? "SVC_MODEL_URL" : undefined;
}
