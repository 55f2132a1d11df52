import { createAnthropic } from "@ai-sdk/anthropic";
import { createOpenAICompatible } from "@ai-sdk/openai-compatible";
import { type LanguageModel, type LanguageModelMiddleware, wrapLanguageModel } from "ai";
import { quoteInexactNumbers } from "svc/internal/text";
import { guardedFetch } from "svc/outbound";
import type { ModelSettings } from "../settings.ts";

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

// The SDK would round a long number in a call's input. As a string it is either kept, or refused by the tool.

/** For a provider that writes a call's input as part of the answer's own JSON. */
function keepingDigitsInBody(send: typeof fetch): typeof fetch {
  return async (url, init) => {
    const response = await send(url, init);
    return response.ok ? new Response(quoteInexactNumbers(await response.text()), response) : response;
  };
}

/** For a provider that writes a call's input as JSON within a string. */
const keepingDigitsInCalls: LanguageModelMiddleware = {
  specificationVersion: "v3",
  async wrapGenerate({ doGenerate }) {
    const result = await doGenerate();
    const content = result.content.map((part) =>
      part.type === "tool-call" ? { ...part, input: quoteInexactNumbers(part.input) } : part,
    );
    return { ...result, content };
  },
};

export function modelOf(
  { provider, url: baseURL, name, key: apiKey }: ModelSettings,
  limitName: "max_tokens" | "max_completion_tokens",
  signal: AbortSignal,
): LanguageModel {
  const fetch = patientFetch(signal);
  if (provider === "anthropic")
    return createAnthropic({ baseURL, apiKey: apiKey ?? "", fetch: keepingDigitsInBody(fetch) })(name);
  const model = createOpenAICompatible({
    name: provider,
    baseURL,
    apiKey,
    fetch,
    transformRequestBody: ({ max_tokens, ...body }) => ({ ...body, [limitName]: max_tokens }),
  })(name);
  return wrapLanguageModel({ model, middleware: keepingDigitsInCalls });
}
