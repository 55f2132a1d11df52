import { isRecord } from "../contract/schema.ts";
import { quoted } from "../text/phrases.ts";
import { SvcError } from "./errors.ts";

export type Answer = Record<string, unknown>;

/** A response as a successful answer or as an error. `body` is parsed JSON, or text that is none. */
export function readAnswer(
  url: string,
  response: Pick<Response, "ok" | "status"> & { headers: Pick<Headers, "get"> },
  body: unknown,
  idempotencyKey: string | undefined,
): Answer | SvcError {
  if (response.ok && isRecord(body)) return body;
  const { status, headers } = response;
  const facts = { status, requestId: headers.get("x-svc-request-id") ?? undefined, idempotencyKey };
  const { code, message } = isRecord(body) && isRecord(body.error) ? body.error : ({} as Answer);
  if (typeof code === "string" && typeof message === "string") return new SvcError(code, message, facts);

  const location = headers.get("location");
  const what = location
    ? `a redirect to ${quoted(location)}`
    : `${gistOf(body)}, which is not an answer of this API`;
  return new SvcError(
    "UNEXPECTED_RESPONSE",
    `${url} answered HTTP ${status} with ${what}. Check the URL, and any proxy in between.`,
    facts,
  );
}

export function parseOrKeep(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

/** A proxy's error page says what is wrong in its title. */
function gistOf(body: unknown): string {
  const text = typeof body === "string" ? body : (JSON.stringify(body) ?? "");
  const gist = (/<title>([^<]+)/i.exec(text)?.[1] ?? text).replace(/\s+/g, " ").trim();
  return gist === "" ? "an empty body" : quoted(gist);
}
