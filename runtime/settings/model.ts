import type { Environment } from "./environment.ts";

export interface ModelSettings {
  provider: "openai-compatible" | "anthropic";
  url: string;
  name: string;
  key: string | undefined;
  /** What the model can hold at once, its answer included. */
  contextTokens: number;
  /** In cents for a million tokens. */
  prices: { input: number; output: number };
}

const SMALLEST_CONTEXT = 4096;

export function readModelSettings({
  read,
  refuse,
  wholeNumber,
  baseUrl,
}: Environment): ModelSettings | undefined {
  const provider = read("SVC_MODEL_PROVIDER") ?? "openai-compatible";
  if (provider !== "openai-compatible" && provider !== "anthropic")
    return refuse("SVC_MODEL_PROVIDER", "openai-compatible or anthropic");
  const [name, givenUrl] = [read("SVC_MODEL"), baseUrl("SVC_MODEL_URL", "http://localhost:11434/v1")];
  if (name === undefined)
    return givenUrl === undefined
      ? undefined
      : refuse("SVC_MODEL", "the model's name when SVC_MODEL_URL is set");
  const url = givenUrl ?? (provider === "anthropic" ? "https://api.anthropic.com/v1" : undefined);
  if (url === undefined)
    return refuse("SVC_MODEL_URL", "set when SVC_MODEL is, such as to http://localhost:11434/v1");

  const contextTokens = wholeNumber("SVC_MODEL_CONTEXT", 32_768, 100_000_000, "a number of tokens");
  if (contextTokens < SMALLEST_CONTEXT) refuse("SVC_MODEL_CONTEXT", `at least ${SMALLEST_CONTEXT}`);
  const price = (setting: string, fallback: string) => {
    const text = read(setting) ?? fallback;
    return /^\d{1,12}(?:\.\d+)?$/.test(text)
      ? Number(text)
      : refuse(setting, "a number of cents for a million tokens");
  };
  const prices = {
    input: price("SVC_MODEL_INPUT_PRICE", "300"),
    output: price("SVC_MODEL_OUTPUT_PRICE", "1500"),
  };
  return { provider, url, name, key: read("SVC_MODEL_KEY"), contextTokens, prices };
}
