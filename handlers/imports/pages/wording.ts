// An import's messages are written, and stored, with the command line's advice and the API's names. This rewords them for the console.

import type { Labels } from "./labels.ts";

type Rewording = [RegExp, string | ((...groups: string[]) => string)];

/** These flags carry a column's own header, so they go before quotations are set aside. */
const MAP_ADVICE: Rewording[] = [
  [/ --map ".*" keeps the column as it is\.$/s, " To keep the column as it is, choose Extra detail for it."],
  [/leave it out with --map ".*="\.$/s, "leave that column out."],
  [/ Name one with --map "Column=\w+"\.(?: The file's columns are .*)?$/s, " Choose the column that does."],
  [/Name a column with --map "Column=total_cents" or .*/, "Choose a column for total_cents or for Quantity."],
  [
    /--map "Column=source_id" names the column that identifies a row/,
    "If a column identifies each row, choose source_id for it",
  ],
  [
    /^--map names the (column|field) (".*?"), which is (?:not there|unknown)\..*/s,
    "The $1 $2 is not there. Reset the choices.",
  ],
];

const ADVICE: Rewording[] = [
  [/^--map fills (.+) twice\. Keep one/, "Two columns are chosen for $1. Keep one"],
  [/--map gives a column its field/, "To import one, choose its field"],
  [/ with --map/, ""],
  [
    /[Mm]ap (?:it|the column) to (\w+)/,
    (all, field) => `${all.startsWith("M") ? "Choose" : "choose"} ${field} for it`,
  ],
  [/or to line_amount/, "or line_amount"],
  [/(?<=start decimals\. )Say which with --locale.*/, "Choose the decimal mark."],
  [
    /does not fit --locale(.*) Give the locale.*/,
    "does not fit the chosen decimal mark$1 Choose the other one.",
  ],
  [/Say which is meant with --locale.*/, "Choose the order of dates."],
  [/is no locale\. Give --locale.*/, "names no way to write dates and numbers. Choose them again."],
  [/Give one with --currency.*/, "Enter the one that its amounts are in."],
  [/--currency gives them one/, "Enter a currency to give them one"],
  [/Give --currency/, "Enter a currency"],
  [/give --currency/, "enter a currency for the file"],
  [/^Name one of (.*) with --sheet/, "Choose one of $1"],
  [/import again with --sheet/, "import the file again and choose it"],
  [/ with --skip-invalid/, ""],
  [/use --overwrite/, "tick “Trust the file”"],
  [/^Columns with no field, kept in details/, "Columns kept as extra details"],
  [/kept in \S+ instead/, "kept as an extra detail instead"],
  [/rename the member to amount_cents/, "end the column's name in “cents”"],
  [
    /Give the id or the external_id of the one that is meant, in a column \w+/,
    "Add a column with the ID of the one that is meant",
  ],
  [/(?:the scope )?\b[a-z_]+\.[a-z_]+\.(?:read|write)\b/g, "a right that you lack"],
  [/ \(record [0-9a-f-]{36}\)/g, ""],
  [/record [0-9a-f-]{36}/g, "a stored record"],
  [/ that matches \S+?(?=\.?(?: |$))/g, " of the right form"],
  [/(?<= is not )\w+(?:, \w+)* or \w+(?=\.)/, (choices) => choices.replaceAll("_", " ")],
  [/ To move an event, give both\./, ""],
  [/this caller may/, "you may"],
  [/\ba string\b/g, "text"],
  [/an ISO 4217 currency code/, "a currency's code"],
  [/^No caller can set (\w+)/, "$1 is set only by the system"],
  [/it breaks \w+/, "it breaks one of the rules for these records"],
];

/** Where a field's name may be an ordinary word, only its place in the sentence shows that it is one. */
const FIELD_PLACES = [
  /(?<=No column holds |do not fit |is kept, as |are chosen for )[\w.]*\w/g,
  /(?<=has the same )(?!amount\.|invoice number)\w+(?:(?:, | and )(?!and |other )\w+)*/g,
  /(?<=line \d+: )[\w.]*\w(?: and [\w.]*\w)*/g,
  /(?<=^|\. )[a-z][\w.]*(?= must | is required| is set only| is left empty)/g,
  /\b(?:(?:details|properties)\.\w+|_?[a-z][a-z\d]*(?:_[a-z\d]+|Id)+)\b/g,
];

const QUOTATION = /"(?:[^"\\]|\\.)*"/g;

const reworded = (text: string, rewordings: Rewording[]) =>
  rewordings.reduce((done, [pattern, words]) => done.replace(pattern, words as string), text);

/** What the message quotes is the user's own text, and stays as it is. */
export function inPlainWords(message: string, labels: Labels): string {
  const aside: string[] = [];
  // No stored text holds a NUL, so it can mark the places of what is set aside.
  const setAside = (text: string) => `\0${aside.push(text) - 1}\0`;
  const labelled = (names: string) =>
    names.replace(/[\w.]+/g, (name) => (name === "and" ? name : setAside(labels.of(name))));
  const bare = reworded(reworded(message, MAP_ADVICE).replace(QUOTATION, setAside), ADVICE);
  return FIELD_PLACES.reduce((text, place) => text.replace(place, labelled), bare)
    .split("\0")
    .map((part, at) => (at % 2 === 0 ? part : aside[Number(part)]))
    .join("");
}

/** The option of the preview that would settle this refusal, if one would. */
export function optionAskedBy(refusal: string): "mark" | "order" | "currency" | "sheet" | undefined {
  const bare = refusal.replace(QUOTATION, "");
  if (bare.includes("--locale")) return bare.includes("day first") ? "order" : "mark";
  return (["currency", "sheet"] as const).find((option) => bare.includes(`--${option}`));
}
