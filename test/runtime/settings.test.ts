import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { mergeProjects } from "../../runtime/core/merge-projects.ts";
import { readSettings } from "../../runtime/settings/index.ts";
import { PACKAGE_ROOT } from "../support/folders.ts";
import { projects } from "../support/projects.ts";

test("docs/running.md has a row for every setting, and for nothing else", () => {
  const read = (...path) => readFileSync(join(PACKAGE_ROOT, ...path), "utf8");
  const source = readdirSync(join(PACKAGE_ROOT, "runtime/settings")).map((file) =>
    read("runtime/settings", file),
  );
  const servers = source.join().match(/(?<=\(\s*")[A-Z][A-Z0-9_]+(?=")/g);
  const modules = mergeProjects([projects[0]]).settings.map(({ name }) => name);
  const inCode = [...servers, ...modules];
  expect(modules.filter((name) => servers.includes(name))).toEqual([]);
  // The generator refuses these names, and the prefix, to a project's own settings.
  expect(new Set(inCode.filter((name) => !name.startsWith("SVC_")))).toEqual(
    new Set(["PORT", "HOST", "DATABASE_URL"]),
  );
  const firstCells = read("docs/running.md").match(/^\| `[^|]+/gm);
  expect(inCode).toEqual(expect.arrayContaining(["PORT", "SVC_RATE_LIMIT", "SVC_MODEL_INPUT_PRICE"]));
  expect(new Set(firstCells.join().match(/(?<=`)[^`,\s]+(?=`)/g))).toEqual(new Set(inCode));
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
