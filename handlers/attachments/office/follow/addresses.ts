import { unescape as percentDecoded } from "node:querystring";
import type { Rewrite } from "../editor.ts";
import { type Edit, replacesAll } from "../edits.ts";
import { type Change, type Matcher, patternOf } from "../matcher.ts";
import { changedText, changedTokens, joined, withNewText } from "../runs.ts";

/** A mail address, a URL, a host or a file's name. */
const ADDRESS = /^(?=\S*\p{L})\S*(?:[\p{L}\p{N}]\.\p{L}{2}|@|:\/\/)\S*$/u;
/** Such as `{email}` or `[[id]]`. */
const PLACEHOLDER = /^[$#]?[{[<«%].+[}\]>»%]$/;
const PHONE_NUMBER = /^\+?[\d\s().-]{6,}$/;
const SCHEME = /^(?:[a-z][a-z\d+.-]*:\/\/|mailto:)/i;
/** A word of a sentence, without the punctuation around it. */
const WORD = /[\p{L}\p{N}](?:[^\s<>"]*[\p{L}\p{N}/])?/gu;
const ONE_ESCAPE_OR_PLAIN = /%[c-f][\da-f](?:%[89ab][\da-f])+|%[\da-f]{2}|[^%]+|%/gi;
const LONGEST_ADDRESS = 2079;

/**
 * Decides how a link's address follows the edits. A plain word is no reason to change one: `Acme` to `Zenith Ltd` would
 * only break `example.com/Acme`. It changes when the text shows that address, or when `find` is itself an address or a
 * placeholder.
 */
export class Addresses {
  readonly #matcher: Matcher;
  readonly #edits: Edit[];
  /** What became of the addresses that the text shows, by the old ones in lower case. */
  readonly #shown = new Map<string, Pick<Change, "text" | "edit">>();

  constructor(matcher: Matcher, edits: Edit[]) {
    this.#matcher = matcher;
    this.#edits = edits.filter(replacesAll);
  }

  addShown(text: string, changes: readonly Change[]): void {
    if (!/\S[.@]\S/.test(text)) return;
    let next = 0;
    for (const { 0: word, index } of text.matchAll(WORD)) {
      const inside: Change[] = [];
      for (let change = changes[next]; change && change.start < index + word.length; change = changes[++next])
        if (change.start >= index && change.end <= index + word.length)
          inside.push({ ...change, start: change.start - index, end: change.end - index });
      if (!inside[0] || !inside.every(({ edit }) => replacesAll(edit))) continue;
      if (word.length <= LONGEST_ADDRESS && ADDRESS.test(word))
        this.#shown.set(word.toLowerCase(), { text: changedText(word, inside), edit: inside[0].edit });
    }
  }

  readonly rewrite: Rewrite = (written) => {
    const tokens = (written.match(ONE_ESCAPE_OR_PLAIN) ?? []).map((token) => ({
      written: token,
      text: percentDecoded(token),
    }));
    const address = joined(tokens);
    const found = this.#asShown(address) ?? this.#asPhoneNumber(address) ?? this.#asSought(address);
    if (found.length === 0) return undefined;
    const query = address.search(/[?#]|$/);
    const changes = withNewText(
      found.map((change) => withOneScheme(address, change)),
      ({ start, text }) => (start > query ? encodeURIComponent(text) : encodedAddress(text)),
    );
    const text = changedTokens(tokens, changes).join("");
    const isUsable =
      text !== "" && text.length <= LONGEST_ADDRESS && (URL.canParse(text) || !URL.canParse(written));
    return isUsable ? { text, changes } : undefined;
  };

  /** Text often shows an address without its scheme, its query or its path. */
  #asShown(address: string): Change[] | undefined {
    const host = SCHEME.exec(address)?.[0].length ?? 0;
    const starts = [0, host, ...(address.startsWith("www.", host) ? [host + "www.".length] : [])];
    for (const ending of [/$/, /\/?$/, /\/?([?#]|$)/, /[/?#]|$/]) {
      const end = host + address.slice(host).search(ending);
      for (const start of starts) {
        const shown = this.#shown.get(address.slice(start, end).toLowerCase());
        if (!shown) continue;
        const rest = this.#asSought(address).filter((change) => change.start >= end);
        return [{ ...shown, start, end, action: "replace" }, ...rest];
      }
    }
    return undefined;
  }

  #asPhoneNumber(address: string): Change[] | undefined {
    if (!/^tel:/i.test(address)) return undefined;
    const dialled = (number: string) => number.replace(/[^+\d]/g, "");
    const edit = this.#edits.find(
      ({ sought, text }) =>
        PHONE_NUMBER.test(sought) && PHONE_NUMBER.test(text) && dialled(sought) === dialled(address),
    );
    return (
      edit && [
        { start: "tel:".length, end: address.length, text: dialled(edit.text), action: "replace", edit },
      ]
    );
  }

  /** Hosts and mailboxes ignore case. `old.example` is no part of `bold.example`, nor of `old.example.org`. */
  #asSought(address: string): readonly Change[] {
    return this.#matcher.changesElsewhere(address, (sought) => {
      const literal = patternOf(sought);
      let pattern: RegExp;
      if (PLACEHOLDER.test(sought)) pattern = new RegExp(literal, "gu");
      else if (sought.length > LONGEST_ADDRESS || !ADDRESS.test(sought)) return [];
      else {
        const before = /^[\p{L}\p{N}]/u.test(sought)
          ? String.raw`(?<![\p{L}\p{N}_-]${sought.includes("@") ? "|[.+]" : ""})`
          : "";
        const after = /[\p{L}\p{N}]$/u.test(sought) ? String.raw`(?![\p{L}\p{N}_-]|\.[\p{L}\p{N}])` : "";
        pattern = new RegExp(before + literal + after, "giu");
      }
      return Array.from(address.matchAll(pattern), ({ index }) => index);
    });
  }
}

/** The old text and the new may differ in whether they spell the scheme out. */
function withOneScheme(address: string, change: Change): Change {
  const scheme = SCHEME.exec(address)?.[0].length ?? 0;
  if (change.start > scheme || change.end <= scheme) return change;
  return { ...change, start: SCHEME.test(change.text) ? 0 : scheme };
}

/** New text may be an address that is escaped already. */
function encodedAddress(text: string): string {
  return encodeURI(text).replace(/%25(?=[\da-f]{2})/gi, "%");
}
