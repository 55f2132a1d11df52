import { createAnthropic } from "@ai-sdk/anthropic";
import { createOpenAICompatible } from "@ai-sdk/openai-compatible";
import type { LanguageModel } from "ai";
import type { ModelSettings } from "svc";
import { guardedFetch } from "svc/outbound";

const MOST_BYTES = 16 * 2 ** 20;

/** Node's own `fetch` gives up after five silent minutes, and a local model may well take longer over an answer. */
function patientFetch(signal: AbortSignal): typeof fetch {
  return (url, init) =>
    guardedFetch({ allowPrivateUrls: true }, { signal, mostBytes: MOST_BYTES, mostRequests: 1 })(
      String(url),
      init,
    ).catch((cause) => {
      // The SDK knows a connection that is worth another try by this error.
      throw signal.aborted ? cause : new TypeError("fetch failed", { cause });
    });
}

export function modelOf(
  { provider, url: baseURL, name, key: apiKey }: ModelSettings,
  limitName: "max_tokens" | "max_completion_tokens",
  signal: AbortSignal,
): LanguageModel {
  const fetch = patientFetch(signal);
  if (provider === "anthropic") return createAnthropic({ baseURL, apiKey: apiKey ?? "", fetch })(name);
  return createOpenAICompatible({
    name: provider,
    baseURL,
    apiKey,
    fetch,
    transformRequestBody: ({ max_tokens, ...body }) => ({ ...body, [limitName]: max_tokens }),
  })(name);
}
