import { expect, test } from "vitest";
import { readSettings } from "../../runtime/settings/index.ts";

test("unset and empty variables take their defaults", () => {
  const defaults = {
    host: "127.0.0.1",
    port: 8787,
    dataDir: "/srv/app/.svc",
    rateLimit: 6000,
    logLevel: "info",
    allowPrivateUrls: false,
  };
  expect(readSettings({}, "/srv/app")).toEqual(defaults);
  expect(readSettings({ PORT: "", DATABASE_URL: " ", SVC_DATA_DIR: "" }, "/srv/app")).toEqual(defaults);
});

test("the public URL loses its trailing slash", () => {
  expect(readSettings({ SVC_PUBLIC_URL: "https://svc.example.com/" }, "/").publicUrl).toBe(
    "https://svc.example.com",
  );
});

test.each([
  ["PORT", "http"],
  ["PORT", "65536"],
  ["SVC_RATE_LIMIT", "-1"],
  ["SVC_RATE_LIMIT", "6,000"],
  ["SVC_PUBLIC_URL", "svc.example.com"],
  ["SVC_PUBLIC_URL", "https://example.com/svc"],
  ["SVC_SECRET_KEY", "hunter2"],
  ["SVC_ALLOW_PRIVATE_URLS", "yes"],
  ["SVC_SMTP_URL", "user:hunter2@mail.example.com"],
  ["SVC_OIDC_ISSUER", "http://localhost.example.com"],
  ["SVC_LOG_LEVEL", "loud"],
  ["DATABASE_URL", "mysql://user:hunter2@localhost/svc"],
])("%s=%s is refused by name", (name, value) => {
  expect(() => readSettings({ [name]: value }, "/")).toThrow(new RegExp(`^${name} must be (?!.*hunter2)`));
});
