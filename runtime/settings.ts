import { resolve } from "node:path";
import { Failure } from "./failure.ts";

export interface Settings {
  host: string;
  port: number;
  /** Undefined for the embedded database. */
  databaseUrl: string | undefined;
  dataDir: string;
  /** Undefined means the address that the server listens on. */
  publicUrl: string | undefined;
  rateLimit: number;
  logLevel: string;
}

const LOG_LEVELS = ["debug", "info", "warn", "error", "silent"];

/** An empty variable counts as unset. The default data folder is under `home`. */
export function readSettings(env: NodeJS.ProcessEnv, home: string): Settings {
  const read = (name: string) => env[name]?.trim() || undefined;
  const refuse = (name: string, expected: string): never => {
    throw new Failure(`${name} must be ${expected}.`);
  };
  const wholeNumber = (name: string, fallback: number, most: number, expected: string) => {
    const text = read(name) ?? String(fallback);
    return /^\d+$/.test(text) && Number(text) <= most
      ? Number(text)
      : refuse(name, `${expected}, not "${text}"`);
  };

  // The value is never shown, since it holds a password.
  const databaseUrl = read("DATABASE_URL");
  if (databaseUrl !== undefined && !/^postgres(?:ql)?:\/\//.test(databaseUrl)) {
    refuse(
      "DATABASE_URL",
      "a URL such as postgres://user:password@host:5432/name, or unset for the embedded database",
    );
  }
  const publicUrl = read("SVC_PUBLIC_URL");
  if (publicUrl !== undefined && !(/^https?:\/\/[^?#]+$/.test(publicUrl) && URL.canParse(publicUrl))) {
    refuse("SVC_PUBLIC_URL", "a URL such as https://svc.example.com");
  }
  const logLevel = read("SVC_LOG_LEVEL") ?? "info";
  if (!LOG_LEVELS.includes(logLevel)) refuse("SVC_LOG_LEVEL", `one of ${LOG_LEVELS.join(", ")}`);

  return {
    host: read("HOST") ?? "127.0.0.1",
    port: wholeNumber("PORT", 8787, 65535, "a number from 0 to 65535"),
    databaseUrl,
    dataDir: resolve(read("SVC_DATA_DIR") ?? resolve(home, ".svc")),
    publicUrl: publicUrl && new URL(publicUrl).href.replace(/\/+$/, ""),
    rateLimit: wholeNumber(
      "SVC_RATE_LIMIT",
      6000,
      Number.MAX_SAFE_INTEGER,
      "a number of requests a minute, or 0 for no limit",
    ),
    logLevel,
  };
}
