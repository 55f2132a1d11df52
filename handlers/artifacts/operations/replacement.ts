import { quoted } from "svc/internal";
import type { DocumentInlines, PayloadOccurrence } from "../../../generated/types.ts";
import { inlineText } from "../content/text.ts";
import { Growth, refusal } from "./operation.ts";

interface Request {
  find: string;
  replace: string;
  occurrence?: PayloadOccurrence;
}

/** One `replace_text`. It counts matches as it goes, so give it the passages in reading order. */
export class Replacement {
  readonly #request: Required<Request>;
  readonly #search: (text: string) => number[];
  readonly #growth = new Growth();
  #matches = 0;

  constructor({ find, replace, occurrence = "all" }: Request) {
    this.#request = { find, replace, occurrence };
    this.#search = searchFor(find);
  }

  inText(text: string): string {
    return inlineText(this.inInlines([{ text }]));
  }

  /** The same array, if nothing in it is replaced. */
  inInlines(inlines: DocumentInlines): DocumentInlines {
    const { find, replace, occurrence } = this.#request;
    const whole = inlineText(inlines);
    const starts = this.#search(whole).filter(() => ++this.#matches === occurrence || occurrence === "all");
    if (starts.length === 0) return inlines;
    this.#growth.add(starts.length * replace.length);

    let [end, copied, next] = [0, 0, 0];
    return inlines.flatMap((inline) => {
      end += inline.text.length;
      const pieces: string[] = [];
      for (let start = starts[next]; start !== undefined && start < end; start = starts[++next]) {
        pieces.push(whole.slice(copied, start), replace);
        copied = start + find.length;
      }
      const text = pieces.join("") + whole.slice(copied, end);
      copied = Math.max(copied, end);
      return text === "" && inline.text !== "" ? [] : { ...inline, text };
    });
  }

  assertMade(): void {
    const { find, occurrence } = this.#request;
    if (this.#matches === 0)
      throw refusal(
        "TEXT_NOT_FOUND",
        ["find"],
        `is ${quoted(find)}, which is not there. It must match exactly, within one paragraph, item or cell`,
      );
    if (occurrence !== "all" && occurrence > this.#matches)
      throw refusal(
        "TEXT_NOT_FOUND",
        ["occurrence"],
        `is ${occurrence}, but the last match of ${quoted(find)} is number ${this.#matches}`,
      );
  }
}

/** Where matches start, without overlaps. Knuth-Morris-Pratt, since `indexOf` is quadratic on long, repetitive text. */
function searchFor(find: string): (text: string) => number[] {
  const fallback = new Uint32Array(find.length);
  const advance = (matched: number, unit: number) => {
    while (matched > 0 && find.charCodeAt(matched) !== unit) matched = fallback[matched - 1] ?? 0;
    return find.charCodeAt(matched) === unit ? matched + 1 : 0;
  };
  for (let at = 1; at < find.length; at++) fallback[at] = advance(fallback[at - 1] ?? 0, find.charCodeAt(at));

  return (text) => {
    const starts: number[] = [];
    for (let at = 0, matched = 0; at < text.length; at++) {
      matched = advance(matched, text.charCodeAt(at));
      if (matched < find.length) continue;
      starts.push(at + 1 - matched);
      matched = 0;
    }
    return starts;
  };
}
