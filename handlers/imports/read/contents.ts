// What a column's values look like.

import { isEmail } from "svc/internal/text";
import { booleanOf } from "./booleans.ts";
import { readingsOf } from "./dates.ts";
import { faultOf, type Line, textOf } from "./source.ts";

const MOST_SAMPLED = 100;

export const DASH = /^(?:-+|–|—)$/;
export const NO_VALUE = /^(?:n\/a|\(no value\)|null|-+none-+|\[not provided\])$/i;
export const ROUNDED_ID = /^\d[.,]\d+E\+\d+$/i;
export const SPREADSHEET_ERROR = /^#(?:N\/A|REF!|VALUE!|DIV\/0!|NAME\?|NUM!|NULL!)$/;

/** Judges a column by some of its values, of which there is at least one. */
export type Judge = (texts: string[]) => boolean;

const shareOf = (texts: string[], test: (text: string) => unknown) =>
  texts.filter(test).length / texts.length;

/** People type odd things into any column, so half is enough to bear a header out. */
export const often =
  (test: (text: string) => unknown): Judge =>
  (texts) =>
    shareOf(texts, test) >= 0.5;

/** It takes more to overrule a header. */
export const mostly =
  (test: (text: string) => unknown): Judge =>
  (texts) =>
    shareOf(texts, test) >= 0.8;

export const areDistinct: Judge = (texts) => new Set(texts).size === texts.length;

/** An owner's address or an employer's id comes back row after row. */
export const areVaried: Judge = (texts) => new Set(texts).size * 2 > texts.length;

/** A column of noughts alone is as likely to hold amounts. */
export const areYesOrNo: Judge = (texts) =>
  texts.every((text) => booleanOf(text) !== undefined) && texts.some((text) => text !== "0");

export const isPlaceholder = (text: string) => DASH.test(text) || NO_VALUE.test(text) || text === "[]";

/** Of a list that a database dump has put in one cell, as JSON or as Python writes it, the first text that passes. */
export const firstListed = (text: string, test: (item: string) => boolean) =>
  /^[[{]/.test(text)
    ? Array.from(text.matchAll(/(["'])(.*?)\1/g), ([, , item = ""]) => item).find(test)
    : undefined;

/** The first email address of a cell, which may list several, or give a name with it. */
export function addressIn(text: string): string | undefined {
  if (isEmail(text)) return text;
  const address = /^(?:[^<>@]*<|mailto:)?([^\s<>,;|]+)>?(?:\s*(?:[,;|\n]|:::|\s\/\s|\s\S+@).*)?$/s.exec(
    text,
  )?.[1];
  return address && isEmail(address) ? address : firstListed(text, isEmail);
}

export function isDay(text: string): boolean {
  const { day, month } = readingsOf(text);
  return (day ?? month) !== undefined;
}

export const isPhone = (text: string) =>
  /^['+(\s]*\d(?:[\s()./‐-―-]*\d){5}/.test(text) &&
  !/@|^\d{4}-\d\d-\d\d|^\d\d?[/.]\d\d?[/.]\d{4}\b/.test(text);

export const isWebAddress = (text: string) =>
  /^(?:https?:\/\/\S|[^\s@/]+\.\p{L}{2,}(?:[/\s]|$))/iu.test(text);

export const isUuid = (text: string) => /^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/i.test(text);

/** A number, a UUID, or a key such as `AC-017`, `cus_9s6XKzkN` or `0015g00000N1aBcAAJ`. */
export const isId = (text: string) =>
  isUuid(text) ||
  /^(?:\d+(?:\.0)?|[A-Za-z]{1,5}[-_]?\d{3,}|[a-z]{2,8}_(?=[a-z]*[\dA-Z])[\dA-Za-z]{6,}|(?=(?:\D*\d){3})[\dA-Za-z]{15,})$/.test(
    text,
  );

/** Gives a column's first values that say something, and looks at each column once. */
export function samplerOf(lines: Line[]): (index: number) => string[] {
  const samples: string[][] = [];
  function sample(index: number): string[] {
    const texts: string[] = [];
    for (const { cells } of lines) {
      const text = faultOf(cells[index]) ? "" : textOf(cells[index]).trim();
      if (text === "" || isPlaceholder(text) || SPREADSHEET_ERROR.test(text)) continue;
      if (texts.push(text.slice(0, 500)) === MOST_SAMPLED) break;
    }
    return texts;
  }
  return (index) => (samples[index] ??= sample(index));
}
