import { createAnthropic } from "@ai-sdk/anthropic";
import { createOpenAICompatible } from "@ai-sdk/openai-compatible";
import { APICallError, generateText, jsonSchema, type ModelMessage, RetryError, tool } from "ai";
import { headOf, type ModelSettings, storableText, type Tool, ToolError } from "svc";

export interface Question {
  system: string;
  messages: ModelMessage[];
  tools?: Tool[];
  maxOutputTokens: number;
  signal?: AbortSignal;
}

export interface Reply {
  text: string;
  /** Every call that the model made, offered or not. `input` is text if it was no JSON. */
  calls: { id: string; tool: string; input: unknown }[];
  isCutOff: boolean;
  /** Undefined where the provider does not count. */
  usage: { input: number | undefined; output: number | undefined };
}

const RETRIES = 3;
const LONGEST_WAIT_MINUTES = 10;
const LONGEST_REASON = 400;

// The SDK would print to the console, outside the log's format.
globalThis.AI_SDK_LOG_WARNINGS = false;

function modelOf({ provider, url: baseURL, name, key: apiKey }: ModelSettings) {
  return provider === "anthropic"
    ? createAnthropic({ baseURL, apiKey: apiKey ?? "" })(name)
    : createOpenAICompatible({ name: provider, baseURL, apiKey })(name);
}

/** One answer. The tools have no `execute`, so the SDK runs none. A provider that keeps failing is `UNAVAILABLE`. */
export async function ask(
  settings: ModelSettings,
  { tools = [], signal, ...question }: Question,
): Promise<Reply> {
  const patience = AbortSignal.timeout(LONGEST_WAIT_MINUTES * 60_000);
  const offered = tools.map(({ name, description, input }) => [
    name,
    tool({ description, inputSchema: jsonSchema(input as object) }),
  ]);
  try {
    const { text, toolCalls, finishReason, usage } = await generateText({
      ...question,
      model: modelOf(settings),
      tools: Object.fromEntries(offered),
      maxRetries: RETRIES,
      abortSignal: signal ? AbortSignal.any([signal, patience]) : patience,
    });
    const counted = (tokens?: number) =>
      Number.isSafeInteger(tokens) && (tokens as number) > 0 ? tokens : undefined;
    return {
      text: storableText(text),
      calls: toolCalls.map((call) => ({
        id: call.toolCallId,
        tool: storableText(call.toolName),
        input: storable(call.input),
      })),
      isCutOff: finishReason === "length",
      usage: { input: counted(usage.inputTokens), output: counted(usage.outputTokens) },
    };
  } catch (error) {
    signal?.throwIfAborted();
    const reason = patience.aborted ? `gave no answer in ${LONGEST_WAIT_MINUTES} minutes` : reasonFor(error);
    const hidden = settings.key ? reason.replaceAll(settings.key, "[the key]") : reason;
    throw new ToolError(
      "UNAVAILABLE",
      storableText(`The model ${settings.name} ${headOf(hidden, LONGEST_REASON)}`),
    );
  }
}

function reasonFor(thrown: unknown): string {
  const error = RetryError.isInstance(thrown) ? thrown.lastError : thrown;
  const tries = RetryError.isInstance(thrown) ? ` after ${thrown.errors.length} tries` : "";
  if (!APICallError.isInstance(error))
    return `failed${tries}: ${error instanceof Error ? error.message : error}`;
  // Without a status the message names the operator's own hosts.
  if (error.statusCode === undefined)
    return `could not be reached${tries}. The operator should check SVC_MODEL_URL.`;
  const advice = [401, 403].includes(error.statusCode) ? " The operator should check SVC_MODEL_KEY." : "";
  return `answered HTTP ${error.statusCode}${tries}.${advice} It said: ${error.message}`;
}

/** Deeper than any tool accepts, and far from the end of the stack. */
const DEEPEST = 100;

function storable(value: unknown, depth = 0): unknown {
  if (typeof value === "string") return storableText(value);
  if (typeof value !== "object" || value === null) return value;
  if (depth > DEEPEST) return null;
  if (Array.isArray(value)) return value.map((item) => storable(item, depth + 1));
  return Object.fromEntries(
    Object.entries(value).map(([name, member]) => [storableText(name), storable(member, depth + 1)]),
  );
}
