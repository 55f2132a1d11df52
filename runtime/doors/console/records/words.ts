// The catalog and the handlers write for programmers. Here the names in their sentences become what the page calls them.
import { capitalised, inWords } from "../../../text/phrases.ts";
import type { Directory } from "./directory.ts";
import { type Field, nameOf } from "./field.ts";

/** A quotation is the user's own text, and stays as it is. */
const QUOTATION_OR_NAME = /"(?:[^"\\]|\\.)*"|`?\b[A-Za-z]\w*(?:\.\w+)*`?/g;
const LISTED_IDS = / \((?:[\da-f-]{36}(?:, )?)+…?\)/g;
const FOR_PROGRAMMERS = /[`_]|\bnull\b|\btrue\b|minor unit|ISO 4217|UTC|\b(?:clamp|module)\b|\bkeys?\b/i;

const isIdentifier = (word: string) => /[_.]|[a-z][A-Z]/.test(word);
const startsSentence = (before: string) => /(?:^|[.?!] )$/.test(before);

function labelOfTool({ kinds, page }: Directory, name: string): string | undefined {
  if (!page.catalog.tools.has(name)) return undefined;
  for (const { create, update, remove, actions, list, labels } of kinds.values()) {
    const action = [create, update, remove, ...actions].find((one) => one?.tool === name);
    if (action || list?.tool === name) return `“${action?.label ?? capitalised(labels.many)}”`;
  }
  return `“${capitalised(inWords(name))}”`;
}

export function inPlainWords(directory: Directory, fields: Field[], message: string): string {
  return message.replace(LISTED_IDS, "").replace(QUOTATION_OR_NAME, (found, at: number, whole: string) => {
    if (found.startsWith('"')) return found;
    const word = found.replaceAll("`", "");
    const isFirst = startsSentence(whole.slice(0, at));
    const field = fields.find((one) => nameOf(one) === word);
    if (field && (isFirst || isIdentifier(word)))
      return isFirst
        ? field.label
        : field.label.replace(/^\p{Lu}(?!\p{Lu})/u, (first) => first.toLowerCase());
    const choice = found !== word && fields.find(({ choices }) => choices?.has(word))?.choices?.get(word);
    return choice || (labelOfTool(directory, word) ?? (field ? word : found));
  });
}

/** The field that a message is about: the first that it names. A name that is also an ordinary word must stand where a name would. */
export function fieldNamedIn(message: string, fields: Field[]): Field | undefined {
  for (const { 0: word, index } of message.matchAll(QUOTATION_OR_NAME)) {
    const field = fields.find((one) => nameOf(one) === word);
    const before = message.slice(0, index);
    if (field && (isIdentifier(word) || startsSentence(before) || /\b(?:another|same|its) $/.test(before)))
      return field;
  }
  return undefined;
}

/** The sentences of a description that an owner can use. */
export function hintFrom(directory: Directory, fields: Field[], description = ""): string | undefined {
  const namesTool = (sentence: string) =>
    sentence.match(/\w+/g)?.some((word) => directory.page.catalog.tools.has(word));
  const sentences = description
    .split(/(?<=\.)\s+/)
    .filter((sentence) => !namesTool(sentence))
    .map((sentence) => inPlainWords(directory, fields, sentence));
  return sentences.filter((sentence) => !FOR_PROGRAMMERS.test(sentence)).join(" ") || undefined;
}
