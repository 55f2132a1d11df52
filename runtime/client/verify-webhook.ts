const SECRET_PREFIX = "whsec_";
const DEFAULT_TOLERANCE_SECONDS = 300;

export interface WebhookRequest {
  /** Exactly as it arrived. JSON that was parsed and written again has other bytes. */
  body: string | Uint8Array | ArrayBuffer;
  /** A `Headers`, or a plain object such as Node's. */
  headers: { get(name: string): string | null } | Record<string, string | string[] | undefined>;
  secret: string;
  /** How far the time of sending may be from this machine's clock. By default 300. */
  toleranceSeconds?: number;
}

type BodyOf<Webhook> = Webhook extends {
  post: { requestBody: { content: { "application/json": infer Body } } };
}
  ? Body
  : never;

/** The events of a contract's `webhooks`, and the console's test. `id` is the same on each repeat of a delivery. */
export type EventOf<Webhooks> = { id: string } & (
  | BodyOf<Webhooks[keyof Webhooks]>
  | { event: "webhook.test"; timestamp: string; data: { webhook_id: string } }
);

/** The request cannot be trusted. A mistake in calling `verifyWebhook` is a `TypeError` instead. */
export class WebhookVerificationError extends Error {
  override name = "WebhookVerificationError";
}

/** Checks a delivery's Standard Webhooks signature and its age, and gives its event. */
export async function verifyWebhook<Event>(request: WebhookRequest): Promise<Event> {
  const { headers, toleranceSeconds = DEFAULT_TOLERANCE_SECONDS } = request;
  const [key, body] = [await keyOf(request.secret), bytesOf(request.body)];
  const id = header(headers, "webhook-id");
  const timestamp = header(headers, "webhook-timestamp");
  const signatures = header(headers, "webhook-signature").matchAll(/(?:^|\s)v1,([^\s,]+)/g);

  // Written so that a time that is no number fails too.
  if (!(Math.abs(Date.now() / 1000 - Number(timestamp)) <= toleranceSeconds))
    throw new WebhookVerificationError(`webhook-timestamp is not within ${toleranceSeconds} seconds of now.`);

  const signed = await new Blob([`${id}.${timestamp}.`, body]).arrayBuffer();
  for (const [, encoded = ""] of signatures) {
    const signature = fromBase64(encoded);
    if (signature && (await crypto.subtle.verify("HMAC", key, signature, signed)))
      return { ...JSON.parse(new TextDecoder().decode(body)), id };
  }
  throw new WebhookVerificationError(
    "No signature matches. Check the secret, and pass the body as it arrived.",
  );
}

function keyOf(secret: string) {
  const isWhole = typeof secret === "string" && secret.startsWith(SECRET_PREFIX);
  const bytes = isWhole ? fromBase64(secret.slice(SECRET_PREFIX.length)) : undefined;
  if (!bytes?.length)
    throw new TypeError(`secret must be the endpoint's whole secret, from ${SECRET_PREFIX} on.`);
  return crypto.subtle.importKey("raw", bytes, { name: "HMAC", hash: "SHA-256" }, false, ["verify"]);
}

function bytesOf(body: WebhookRequest["body"]) {
  if (typeof body === "string") return new Uint8Array(new TextEncoder().encode(body));
  if (body instanceof ArrayBuffer) return new Uint8Array(body);
  if (ArrayBuffer.isView(body)) return new Uint8Array(body);
  throw new TypeError("body must be the request's raw text or bytes, not parsed JSON.");
}

function header(headers: WebhookRequest["headers"], name: string): string {
  const value =
    typeof headers.get === "function"
      ? headers.get(name)
      : Object.entries(headers).find(([key]) => key.toLowerCase() === name)?.[1];
  if (!value) throw new WebhookVerificationError(`The request has no ${name} header.`);
  return [value].flat().join(" ");
}

function fromBase64(text: string) {
  try {
    return Uint8Array.from(atob(text), (character) => character.charCodeAt(0));
  } catch {
    return undefined;
  }
}
