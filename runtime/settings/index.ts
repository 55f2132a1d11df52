import { resolve } from "node:path";
import { environmentOf, refuse } from "./environment.ts";
import { readS3Settings, type S3Settings } from "./s3.ts";

export interface SmtpSettings {
  url: string;
  from: string;
}

export interface OidcSettings {
  issuer: string;
  clientId: string;
  /** Undefined for a public client. */
  clientSecret: string | undefined;
}

export interface MetricsSettings {
  host: string;
  port: number;
}

export interface Settings {
  /** Reads the environment that these came from, for the settings that modules declare. */
  readVariable(name: string): string | undefined;
  /** Lets URLs that a workspace supplies reach private and loopback addresses. */
  allowPrivateUrls: boolean;
  host: string;
  port: number;
  /** Undefined for the embedded database. */
  databaseUrl: string | undefined;
  dataDir: string;
  /** Undefined means the address that the server listens on. */
  publicUrl: string | undefined;
  rateLimit: number;
  logLevel: string;
  /** 0 keeps receipts for good. */
  receiptRetentionDays: number;
  /** 0 keeps the history of changes for good. */
  historyRetentionDays: number;
  /** How long a server that was told to stop goes on serving, while `/ready` fails. */
  drainDelaySeconds: number;
  /** Undefined collects no metrics. */
  metrics?: MetricsSettings;
  /** Undefined means the key in the data folder. */
  secretKey: string | undefined;
  /** Undefined keeps blobs in the data folder. */
  s3?: S3Settings;
  smtp?: SmtpSettings;
  oidc?: OidcSettings;
}

const PUBLIC_URL = /^https?:\/\/[^/\\?#@]+(?:\/[\w~-][\w.~-]*)*\/?$/;
const ISSUER_URL = /^(?:https:\/\/|http:\/\/(?:localhost|127\.0\.0\.1)(?:[:/]|$))/;
/** Under one of these, a request would not show whether a proxy has stripped the public URL's path. */
const OWN_PATHS = ["app", "docs", "files", "mcp", "oauth", "ready", "v1"];
const SHORTEST_SECRET_KEY = 32;
const LOG_LEVELS = ["debug", "info", "warn", "error", "silent"];

/** The default data folder is under `home`. */
export function readSettings(env: NodeJS.ProcessEnv, home: string): Settings {
  const { readVariable, read, url, wholeNumber } = environmentOf(env);

  // The value is never shown, since it holds a password.
  const databaseUrl = read("DATABASE_URL");
  if (databaseUrl !== undefined && !/^postgres(?:ql)?:\/\//.test(databaseUrl)) {
    refuse(
      "DATABASE_URL",
      "a URL such as postgres://user:password@host:5432/name, or unset for the embedded database",
    );
  }
  const publicUrl = url(
    "SVC_PUBLIC_URL",
    PUBLIC_URL,
    "a URL such as https://svc.example.com or https://example.com/svc",
  );
  if (publicUrl !== undefined && OWN_PATHS.includes(new URL(publicUrl).pathname.split("/")[1] ?? ""))
    refuse(
      "SVC_PUBLIC_URL",
      `a URL whose path starts with none of the service's own: /${OWN_PATHS.join(", /")}`,
    );
  const logLevel = read("SVC_LOG_LEVEL");
  if (!LOG_LEVELS.includes(logLevel)) refuse("SVC_LOG_LEVEL", `one of ${LOG_LEVELS.join(", ")}`);
  const secretKey = read("SVC_SECRET_KEY");
  if (secretKey !== undefined && secretKey.length < SHORTEST_SECRET_KEY) {
    refuse(
      "SVC_SECRET_KEY",
      `at least ${SHORTEST_SECRET_KEY} characters, such as the output of \`openssl rand -hex 32\``,
    );
  }
  const allowPrivateUrls = read("SVC_ALLOW_PRIVATE_URLS");
  if (!["0", "1"].includes(allowPrivateUrls)) refuse("SVC_ALLOW_PRIVATE_URLS", "0 or 1");

  const smtpUrl = url(
    "SVC_SMTP_URL",
    /^smtps?:\/\/./,
    "a URL such as smtps://user:password@mail.example.com",
  );
  const from = read("SVC_SMTP_FROM") ?? "";
  if (smtpUrl !== undefined && !/\S@[^\s>]/.test(from))
    refuse("SVC_SMTP_FROM", "the sender's address when SVC_SMTP_URL is set");
  const issuer = url("SVC_OIDC_ISSUER", ISSUER_URL, "an https URL, or an http one on this machine");
  const clientId = read("SVC_OIDC_CLIENT_ID") ?? "";
  if (issuer !== undefined && clientId === "") refuse("SVC_OIDC_CLIENT_ID", "set when SVC_OIDC_ISSUER is");
  const hasMetrics = read("SVC_METRICS_PORT") !== undefined;
  if (readVariable("SVC_METRICS_HOST") && !hasMetrics)
    refuse("SVC_METRICS_PORT", "set when SVC_METRICS_HOST is");

  return {
    readVariable,
    host: read("HOST"),
    port: wholeNumber("PORT", 65535, "a number from 0 to 65535"),
    databaseUrl,
    dataDir: resolve(read("SVC_DATA_DIR") ?? resolve(home, ".svc")),
    publicUrl: publicUrl && new URL(publicUrl).href.replace(/\/+$/, ""),
    rateLimit: wholeNumber(
      "SVC_RATE_LIMIT",
      Number.MAX_SAFE_INTEGER,
      "a number of requests a minute, or 0 for no limit",
    ),
    logLevel,
    receiptRetentionDays: wholeNumber(
      "SVC_RECEIPT_RETENTION_DAYS",
      36_500,
      "a number of days up to 36500, or 0 to keep receipts for good",
    ),
    historyRetentionDays: wholeNumber(
      "SVC_HISTORY_RETENTION_DAYS",
      36_500,
      "a number of days up to 36500, or 0 to keep the history for good",
    ),
    drainDelaySeconds: wholeNumber("SVC_DRAIN_DELAY_SECONDS", 600, "a number from 0 to 600"),
    metrics: hasMetrics
      ? {
          host: read("SVC_METRICS_HOST"),
          port: wholeNumber("SVC_METRICS_PORT", 65535, "a number from 0 to 65535"),
        }
      : undefined,
    secretKey,
    allowPrivateUrls: allowPrivateUrls === "1",
    s3: readS3Settings(env),
    smtp: smtpUrl === undefined ? undefined : { url: smtpUrl, from },
    oidc:
      issuer === undefined ? undefined : { issuer, clientId, clientSecret: read("SVC_OIDC_CLIENT_SECRET") },
  };
}
