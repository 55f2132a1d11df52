import fc from "fast-check";
import type { Catalog, Setting } from "../../runtime/contract/catalog.ts";
import { Failure } from "../../runtime/errors/failure.ts";
import type { Env } from "../../runtime/testing/server.ts";
import { SEED, validFor } from "./arbitraries.ts";

const isUrl = (value: unknown) => String(value).includes("://");

/**
 * A value for each setting that `env` lacks, if it is required or its default is a URL, which generated input would
 * be sent to. An address is the test server's own, so it reaches no one.
 */
export function standInsFor({ settings }: Catalog, env: Env, url: string): Env {
  const missing = settings.filter(
    (setting) => (setting.required || isUrl(setting.default)) && !env[setting.name]?.trim(),
  );
  return Object.fromEntries(missing.map((setting) => [setting.name, standIn(setting, `${url}/stand-in`)]));
}

function standIn(setting: Setting, url: string): string {
  const { name, required: _, validate, ...schema } = setting;
  const urls = [url, url.replace("http:", "https:")];
  const plain = [...urls, "test@example.invalid", "test", 1, true];
  // An example or a generated text with a dot or a colon might be a real address.
  const others = [...(schema.examples ?? []), ...fc.sample(validFor(schema), { seed: SEED, numRuns: 20 })];
  const harmless = others.filter((value) => typeof value !== "string" || /^[\w+/=-]+$/.test(value));
  const choices = (schema.enum ?? []).filter((choice) => !isUrl(choice));
  const value = [...choices, ...plain, ...harmless].find((value) => validate(value));
  if (value !== undefined) return String(value);
  throw new Failure(
    `No harmless value can be made up for ${name}, and no test reads the environment. Give it one in .env.test.`,
  );
}
