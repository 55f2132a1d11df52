import { expect, test } from "vitest";
import { mergeProjects } from "../../runtime/core/merge-projects.ts";
import { SETTINGS } from "../../runtime/settings/declared.ts";
import { readSettings } from "../../runtime/settings/index.ts";
import { projects } from "../support/projects.ts";

test("the server's settings can clash with no module's", () => {
  const modules = mergeProjects([projects[0]]).settings.map(({ name }) => name);
  expect(modules.filter((name) => name in SETTINGS)).toEqual([]);
  // The generator refuses the first three names, and the prefix, to a project's own settings. No server reads the last.
  expect([...Object.keys(SETTINGS), ...modules].filter((name) => !name.startsWith("SVC_"))).toEqual([
    "PORT",
    "HOST",
    "DATABASE_URL",
    "XDG_CONFIG_HOME",
  ]);
});

test("metrics are on loopback unless a host is named, and a host alone is refused", () => {
  expect(readSettings({ SVC_METRICS_PORT: "9464" }, "/").metrics).toEqual({ host: "127.0.0.1", port: 9464 });
  expect(() => readSettings({ SVC_METRICS_HOST: "::1" }, "/")).toThrow("SVC_METRICS_PORT must be set");
});

test("unset and empty variables take their defaults", () => {
  const defaults = {
    readVariable: expect.any(Function),
    host: "127.0.0.1",
    port: 8787,
    dataDir: "/srv/app/.svc",
    rateLimit: 6000,
    logLevel: "info",
    allowPrivateUrls: false,
    receiptRetentionDays: 400,
    historyRetentionDays: 90,
    drainDelaySeconds: 0,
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
  ["SVC_PUBLIC_URL", "https://example.com/svc?a=1"],
  ["SVC_PUBLIC_URL", "https://example.com//svc"],
  ["SVC_PUBLIC_URL", "https://example.com/a/../svc"],
  ["SVC_PUBLIC_URL", "https://example.com/app"],
  ["SVC_SECRET_KEY", "hunter2"],
  ["SVC_ALLOW_PRIVATE_URLS", "yes"],
  ["SVC_SMTP_URL", "user:hunter2@mail.example.com"],
  ["SVC_OIDC_ISSUER", "http://localhost.example.com"],
  ["SVC_LOG_LEVEL", "loud"],
  ["SVC_RECEIPT_RETENTION_DAYS", "1y"],
  ["SVC_HISTORY_RETENTION_DAYS", "-1"],
  ["SVC_DRAIN_DELAY_SECONDS", "601"],
  ["SVC_METRICS_PORT", "on"],
  ["DATABASE_URL", "mysql://user:hunter2@localhost/svc"],
])("%s=%s is refused by name", (name, value) => {
  expect(() => readSettings({ [name]: value }, "/")).toThrow(new RegExp(`^${name} must be (?!.*hunter2)`));
});
