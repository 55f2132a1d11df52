import { Webhook } from "standardwebhooks";
import { expect, test } from "vitest";
import { verifyWebhook, WebhookVerificationError } from "../../../generated/client.ts";

const secretOf = (fill) => `whsec_${Buffer.alloc(32, fill).toString("base64")}`;
const secret = secretOf(1);
const event = {
  event: "invoice.paid",
  timestamp: "2026-08-12T00:00:00.000Z",
  data: { invoice_number: "Nº-1" },
};
const body = JSON.stringify(event);

function signed(secondsAgo = 0) {
  const at = Math.floor(Date.now() / 1000) - secondsAgo;
  const signature = new Webhook(secret).sign("one", new Date(at * 1000), body);
  return { "webhook-id": "one", "webhook-timestamp": String(at), "webhook-signature": signature };
}
const verify = (changes) => verifyWebhook({ body, headers: signed(), secret, ...changes });
const withHeader = (name, value) => ({ headers: { ...signed(), [name]: value } });

test.each([
  ["text", () => ({})],
  ["a Buffer", () => ({ body: Buffer.from(body) })],
  ["an ArrayBuffer", () => ({ body: new TextEncoder().encode(body).buffer })],
  ["Headers", () => ({ headers: new Headers(signed()) })],
  [
    "names in capitals",
    () => ({
      headers: Object.fromEntries(
        Object.entries(signed()).map(([name, value]) => [name.toUpperCase(), [value]]),
      ),
    }),
  ],
  [
    "other signatures first",
    () => {
      const headers = signed();
      return {
        headers: { ...headers, "webhook-signature": `v2,AAAA v1,!! v1,AAAA ${headers["webhook-signature"]}` },
      };
    },
  ],
  ["a wider tolerance", () => ({ headers: signed(400), toleranceSeconds: 600 })],
])("accepts %s", async (_, changes) => {
  expect(await verify(changes())).toEqual({ ...event, id: "one" });
});

test.each([
  ["a changed body", () => ({ body: `${body} ` })],
  ["another secret", () => ({ secret: secretOf(2) })],
  ["another id", () => withHeader("webhook-id", "two")],
  ["no signature", () => withHeader("webhook-signature", undefined)],
  ["a time that is no number", () => withHeader("webhook-timestamp", "now")],
  ["an old request", () => ({ headers: signed(400) })],
  ["one from the future", () => ({ headers: signed(-400) })],
])("refuses %s", (_, changes) => expect(verify(changes())).rejects.toThrow(WebhookVerificationError));

test.each([{ body: event }, { secret: undefined }, { secret: "whsec_" }])(
  "%j is the caller's mistake",
  (changes) => expect(verify(changes)).rejects.toThrow(TypeError),
);
