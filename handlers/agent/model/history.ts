import type { ModelMessage } from "ai";
import { CUT_MARK, counted, headOf, isRecord } from "svc/internal";
import type { CallRow } from "../rows.ts";
import type { Reasoning } from "../tables.ts";

export interface Entry {
  author: "person" | "model" | "service";
  text: string;
  reasoning?: Reasoning | null;
  calls: Pick<CallRow, "wire_id" | "tool" | "input" | "result" | "is_error">[];
  /** The run's goal and guidance, which no compaction may touch. */
  isPinned: boolean;
}

const STUB_LENGTH = 200;
/** What the provider's format adds around a message or a call. */
const FRAME_TOKENS = 12;
const NOT_MADE = '{"error":{"code":"CANCELLED","message":"The run ended before this call reported back."}}';

/** Errs on the high side for prose, and is close for JSON full of ids and for scripts without spaces. */
export const tokensIn = (text: string) => Math.ceil(Buffer.byteLength(text) / 3);

export function tokensOfEntry({ text, reasoning, calls }: Entry): number {
  const inCalls = calls.map(
    ({ input, result }) => 2 * FRAME_TOKENS + tokensIn(JSON.stringify(input ?? {}) + (result ?? NOT_MADE)),
  );
  return inCalls.reduce(
    (sum, tokens) => sum + tokens,
    FRAME_TOKENS + tokensIn(text + (reasoning?.text ?? "")),
  );
}

const cut = (text: string, length: number) =>
  text.length <= length ? text : `${headOf(text, length)}${CUT_MARK} [read it again if you need the rest]`;

function shortened(entry: Entry, length: number): Entry {
  const shortInput = (input: unknown) => {
    const json = JSON.stringify(input ?? {});
    return json.length > length ? { shortened: cut(json, length) } : input;
  };
  const calls = entry.calls.map((call) => ({
    ...call,
    input: shortInput(call.input),
    result: call.result && cut(call.result, length),
  }));
  const reasoning = entry.reasoning && { ...entry.reasoning, text: cut(entry.reasoning.text, length) };
  return { ...entry, text: cut(entry.text, length), reasoning, calls };
}

/** Stands for steps that were dropped, so that the model does not do their work again. */
function digestOf(dropped: Entry[]): Entry {
  const made = new Map<string, number>();
  for (const { tool, result, is_error } of dropped.flatMap(({ calls }) => calls))
    if (result !== null && !is_error) made.set(tool, (made.get(tool) ?? 0) + 1);
  const list = [...made].map(([tool, count]) => `${tool} (${counted(count, "call")})`).join(", ");
  const text = `${counted(dropped.length, "earlier message")} left out to save room.${list && ` They include these calls, which were made: ${list}.`}`;
  return { author: "service", text: headOf(text, 4 * STUB_LENGTH), calls: [], isPinned: true };
}

/**
 * The history within `room` tokens, or undefined if even what is pinned does not fit. From the oldest on, entries
 * are first shortened and then dropped. The newest step is cut last, and only as far as need be.
 */
export function compact(entries: Entry[], room: number): Entry[] | undefined {
  const kept: (Entry | undefined)[] = [...entries];
  let size = entries.reduce((sum, entry) => sum + tokensOfEntry(entry), 0);
  const replace = (index: number, entry: Entry | undefined) => {
    size += (entry ? tokensOfEntry(entry) : 0) - tokensOfEntry(kept[index] as Entry);
    kept[index] = entry;
  };
  const newest = entries.findLastIndex(({ author }) => author === "model");
  const older = [...entries.keys()].filter((index) => index !== newest && !entries[index]?.isPinned);

  for (const index of older) if (size > room) replace(index, shortened(entries[index] as Entry, STUB_LENGTH));
  const dropped: Entry[] = [];
  const digestSize = () => (dropped.length > 0 ? tokensOfEntry(digestOf(dropped)) : 0);
  for (const index of older) {
    if (size + digestSize() <= room) break;
    dropped.push(entries[index] as Entry);
    replace(index, undefined);
  }
  for (
    let length = 8000;
    newest >= 0 && size + digestSize() > room && length >= 10;
    length = Math.floor(length * 0.7)
  )
    replace(newest, shortened(entries[newest] as Entry, length));
  if (size + digestSize() > room) return undefined;
  if (dropped.length > 0) kept[older[0] as number] = digestOf(dropped);
  return kept.filter((entry) => entry !== undefined);
}

export function toMessages(entries: Entry[]): ModelMessage[] {
  const messages = entries.flatMap(({ author, text, reasoning, calls }): ModelMessage[] => {
    if (author !== "model") return [{ role: "user", content: author === "service" ? `[svc] ${text}` : text }];
    const named = calls.map((call) => ({
      call,
      toolCallId: call.wire_id,
      toolName: call.tool.replace(/[^\w-]/g, "_").slice(0, 64) || "_",
    }));
    const said = text.trim() ? [{ type: "text" as const, text }] : [];
    if (calls.length === 0) return said.length > 0 ? [{ role: "assistant", content: said }] : [];
    return [
      {
        role: "assistant",
        ...(reasoning && { providerOptions: { openaiCompatible: { [reasoning.field]: reasoning.text } } }),
        content: [
          ...said,
          ...named.map(({ call, ...name }) => ({
            type: "tool-call" as const,
            ...name,
            input: isRecord(call.input) ? call.input : {},
          })),
        ],
      },
      {
        role: "tool",
        content: named.map(({ call, ...name }) => ({
          type: "tool-result",
          ...name,
          output: {
            type: call.is_error || call.result === null ? "error-text" : "text",
            value: call.result ?? NOT_MADE,
          },
        })),
      },
    ];
  });
  // Some providers refuse a history that does not begin with the user.
  return messages[0]?.role === "user"
    ? messages
    : [{ role: "user", content: "[svc] Earlier turns are left out." }, ...messages];
}
