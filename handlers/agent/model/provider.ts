import { generateText, jsonSchema, type ModelMessage, tool } from "ai";
import { isRecord, storableText } from "svc/internal";
import type { ModelSettings } from "../settings.ts";
import type { Reasoning } from "../tables.ts";
import { modelOf } from "./connection.ts";
import { failureFor, modelFailure, wantsCompletionLimit } from "./failures.ts";
import type { Offer } from "./offer.ts";

export interface Question {
  system: string;
  messages: ModelMessage[];
  tools?: Offer[];
  maxOutputTokens: number;
  signal?: AbortSignal;
}

export interface Reply {
  text: string;
  /** Every whole call that the model made, offered or not. `input` is text if it was no JSON. */
  calls: { id: string; tool: string; input: unknown }[];
  reasoning: Reasoning | undefined;
  isCutOff: boolean;
  /** The provider's filter stopped the answer, or the model declined. */
  isRefused: boolean;
  /** Undefined where the provider does not count. */
  usage: { input: number | undefined; output: number | undefined };
}

const RETRIES = 3;
const LONGEST_WAIT_MINUTES = 10;

// The SDK would print to the console, outside the log's format.
globalThis.AI_SDK_LOG_WARNINGS = false;

/** The models that have refused `max_tokens`. */
const withCompletionLimit = new WeakSet<ModelSettings>();

/** One answer. The tools have no `execute`, so the SDK runs none. A provider that keeps failing is `UNAVAILABLE`. */
export async function ask(settings: ModelSettings, question: Question): Promise<Reply> {
  const { tools = [], signal, ...prompt } = question;
  const patience = AbortSignal.timeout(LONGEST_WAIT_MINUTES * 60_000);
  const abortSignal = signal ? AbortSignal.any([signal, patience]) : patience;
  const limitName = withCompletionLimit.has(settings) ? "max_completion_tokens" : "max_tokens";
  const offered = tools.map(({ name, description, input }) => [
    name,
    tool({ description, inputSchema: jsonSchema(input as object) }),
  ]);
  try {
    const { text, toolCalls, finishReason, usage, response } = await generateText({
      ...prompt,
      model: modelOf(settings, limitName, abortSignal),
      tools: Object.fromEntries(offered),
      maxRetries: RETRIES,
      abortSignal,
    });
    const counted = (tokens?: number) =>
      Number.isSafeInteger(tokens) && (tokens as number) > 0 ? tokens : undefined;
    const [isCutOff, isRefused] = [finishReason === "length", finishReason === "content-filter"];
    return {
      text: storableText(text),
      // Some providers close the JSON of a call that was cut short, which then looks whole.
      calls: (isCutOff ? toolCalls.slice(0, -1) : toolCalls).map((call) => ({
        id: call.toolCallId,
        tool: storableText(call.toolName),
        input: call.input === "" ? {} : storable(call.input),
      })),
      reasoning: reasoningIn(response.body),
      isCutOff,
      isRefused,
      usage: { input: counted(usage.inputTokens), output: counted(usage.outputTokens) },
    };
  } catch (error) {
    signal?.throwIfAborted();
    if (patience.aborted) throw modelFailure(settings, `gave no answer in ${LONGEST_WAIT_MINUTES} minutes.`);
    if (limitName !== "max_tokens" || !wantsCompletionLimit(error)) throw failureFor(settings, error);
    withCompletionLimit.add(settings);
    return ask(settings, question);
  }
}

/** From the answer as it came, since the SDK does not say under which name. */
function reasoningIn(body: unknown): Reasoning | undefined {
  const message = isRecord(body) && Array.isArray(body.choices) ? body.choices[0]?.message : undefined;
  const field = (["reasoning_content", "reasoning"] as const).find(
    (name) => typeof message?.[name] === "string",
  );
  return field && { field, text: storableText(message[field]) };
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
