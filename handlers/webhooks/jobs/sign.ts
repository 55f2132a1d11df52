import { createHash, createHmac } from "node:crypto";
import type { Delivery } from "../rows.ts";
import { SECRET_PREFIX } from "../secrets.ts";

/** `secrets` are oldest first. `X-Svc-Signature` has room for one, which stays the old one while that lasts. */
export function signedHeaders(
  { id, body }: Pick<Delivery, "id" | "body">,
  secrets: [string, ...string[]],
): Record<string, string> {
  const timestamp = String(Math.floor(Date.now() / 1000));
  const standard = secrets.map((secret) => {
    const key = Buffer.from(secret.slice(SECRET_PREFIX.length), "base64");
    return `v1,${createHmac("sha256", key).update(`${id}.${timestamp}.${body}`).digest("base64")}`;
  });
  const hexKey = createHash("sha256").update(secrets[0]).digest("hex");
  return {
    "Content-Type": "application/json",
    "User-Agent": "svc-webhooks",
    "X-Svc-Delivery": id,
    "X-Svc-Signature": `sha256=${createHmac("sha256", hexKey).update(body).digest("hex")}`,
    "webhook-id": id,
    "webhook-timestamp": timestamp,
    "webhook-signature": standard.join(" "),
  };
}
