import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { afterAll, beforeAll } from "vitest";

const textOf = (content) =>
  typeof content === "string"
    ? content
    : (content ?? []).flatMap((part) => (part.type === "text" ? part.text : [])).join("\n");

/** Each provider's wire format: how a request reads, what it refuses, and how an answer is written. */
const FORMATS = {
  "/v1/chat/completions": {
    read: ({ messages, tools = [], max_tokens, max_completion_tokens }) => ({
      system: messages
        .filter(({ role }) => role === "system")
        .map(({ content }) => textOf(content))
        .join("\n"),
      said: messages.filter(({ role }) => role === "user").map(({ content }) => textOf(content)),
      callIds: messages.flatMap(({ tool_calls = [] }) => tool_calls.map(({ id }) => id)),
      answers: messages
        .filter(({ role }) => role === "tool")
        .map((message) => [message.tool_call_id, textOf(message.content)]),
      tools: tools.map((tool) => tool.function.name),
      maxTokens: max_tokens ?? max_completion_tokens,
    }),
    write: ({ text = null, calls, usage, isCutOff, isRefused, extra }) => ({
      id: "chatcmpl-1",
      object: "chat.completion",
      created: 0,
      model: "scripted",
      choices: [
        {
          index: 0,
          finish_reason: isRefused
            ? "content_filter"
            : isCutOff
              ? "length"
              : calls.length > 0
                ? "tool_calls"
                : "stop",
          message: {
            role: "assistant",
            content: text,
            ...extra,
            tool_calls: calls.map(([name, input], index) => ({
              id: `call_${index}`,
              type: "function",
              function: { name, arguments: typeof input === "string" ? input : JSON.stringify(input ?? {}) },
            })),
          },
        },
      ],
      usage: usage && { prompt_tokens: usage.input, completion_tokens: usage.output },
    }),
  },
  "/v1/messages": {
    read({ system, messages, tools = [], max_tokens }) {
      const parts = (role, type) =>
        messages
          .filter((message) => message.role === role)
          .flatMap(({ content }) => content.filter((part) => part.type === type));
      return {
        system: textOf(system),
        said: parts("user", "text").map(({ text }) => text),
        callIds: parts("assistant", "tool_use").map(({ id }) => id),
        answers: parts("user", "tool_result").map((part) => [part.tool_use_id, textOf(part.content)]),
        tools: tools.map(({ name }) => name),
        maxTokens: max_tokens,
      };
    },
    write: ({ text, calls, usage, isCutOff, isRefused }) => ({
      id: "msg_1",
      type: "message",
      role: "assistant",
      model: "scripted",
      stop_reason: isRefused
        ? "refusal"
        : isCutOff
          ? "max_tokens"
          : calls.length > 0
            ? "tool_use"
            : "end_turn",
      content: [
        ...(text ? [{ type: "text", text }] : []),
        ...calls.map(([name, input = {}], index) => ({
          type: "tool_use",
          id: `toolu_${index}`,
          name,
          input,
        })),
      ],
      usage: { input_tokens: usage.input, output_tokens: usage.output },
    }),
  },
};

function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

/**
 * A server that speaks both providers' formats, and answers from scripts. It is no model: it tests the loop, not the
 * quality of any model's work. `script(key, ...steps)` answers, in turn, the requests whose latest matching user text
 * holds the key, and gives the list that those requests are added to. The last step repeats. A step is a text, or
 * `{ text, calls: [[tool, input]], usage, isCutOff, isRefused, extra }`, or `{ status, error }`, or a function from
 * the request to one. `extra` holds further members of an OpenAI message. The string `raw:1e-400` is written as that bare number.
 */
export async function startModel() {
  const scripts = new Map();
  const http = createServer(async (incoming, response) => {
    const send = (status, body) =>
      response
        .writeHead(status, { "content-type": "application/json", "retry-after-ms": "5" })
        .end(JSON.stringify(body).replace(/(\\?")raw:(.*?)\1/g, "$2"));
    const refuse = (status, message) =>
      send(status, { type: "error", error: { type: "api_error", message } });
    const format = FORMATS[incoming.url];
    const body = await json(incoming).catch(() => undefined);
    if (!format || !body) return refuse(404, "No such route.");
    const { callIds, answers, ...read } = format.read(body);
    if (new Set(callIds).size < callIds.length || String(callIds) !== String(answers.map(([id]) => id)))
      return refuse(400, "Each tool call needs an id of its own, and one result.");

    const key = read.said
      .map((text) => [...scripts.keys()].findLast((key) => text.includes(key)))
      .findLast(Boolean);
    const script = scripts.get(key);
    if (!script) return refuse(400, "No script matches this request.");
    const request = {
      ...read,
      results: answers.map(([, text]) => parsed(text)),
      body,
      headers: incoming.headers,
    };
    const step = script.steps[Math.min(script.requests.push(request), script.steps.length) - 1];
    const reply = typeof step === "function" ? await step(request) : step;
    if (reply.status) return refuse(reply.status, reply.error ?? "It failed.");
    send(
      200,
      format.write({
        calls: [],
        usage: { input: 1000, output: 100 },
        ...(typeof reply === "string" ? { text: reply } : reply),
      }),
    );
  });
  await new Promise((resolve) => http.listen(0, "127.0.0.1", resolve));
  const url = `http://127.0.0.1:${http.address().port}/v1`;
  return {
    url,
    /** For `useServer({ env })`. At the default prices an answer costs 0.45 Crowns. */
    env: (changes) => ({ SVC_MODEL_URL: url, SVC_MODEL: "scripted", SVC_MODEL_KEY: "model-key", ...changes }),
    script(key, ...steps) {
      scripts.set(key, { steps, requests: [] });
      return scripts.get(key).requests;
    },
    close: () => new Promise((resolve) => http.close(resolve).closeAllConnections()),
  };
}

/** Call it before `useServer(() => ({ env: model.env() }))`. */
export function useModel() {
  const model = {};
  beforeAll(async () => {
    Object.assign(model, await startModel());
  });
  afterAll(() => model.close());
  return model;
}
