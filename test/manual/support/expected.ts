// Compares a command's output with what a page says that it prints.
import { isRecord } from "../../../runtime/contract/schema.ts";

const ANY = "…";
const JSON_TOKEN = /"(?:[^"\\\n]|\\.)*"|[[\]{}]/g;

const patternOf = (text) =>
  text
    .split(ANY)
    .map((part) => part.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"))
    .join(".*?");

/** The object or array that a text starts with, if it is valid JSON. */
function leadingJson(text) {
  let depth = 0;
  for (const { 0: token, index } of text.matchAll(JSON_TOKEN)) {
    if ("[{".includes(token)) depth++;
    if (!"]}".includes(token) || --depth > 0) continue;
    try {
      return { value: JSON.parse(text.slice(0, index + 1)), length: index + 1 };
    } catch {
      return undefined;
    }
  }
}

/** Separates the JSON objects and arrays in a text from the `rest`, such as headers. */
function splitJson(text) {
  const values = [];
  let rest = "";
  for (let at = 0; at < text.length; ) {
    const found = "[{".includes(text[at]) && leadingJson(text.slice(at));
    if (found) values.push(found.value);
    else rest += text[at];
    at += found ? found.length : 1;
  }
  return { values, rest };
}

/** The real value may have more members and more items, but an array that is shown empty must be empty. */
function contains(real, shown) {
  if (shown === ANY) return real !== undefined;
  if (typeof shown === "string")
    return typeof real === "string" && new RegExp(`^${patternOf(shown)}$`, "s").test(real);
  if (Array.isArray(shown))
    return Array.isArray(real) && (shown.length === 0 ? real.length === 0 : containsInOrder(real, shown));
  if (!isRecord(shown)) return real === shown;
  return (
    isRecord(real) && Object.entries(shown).every(([key, value]) => key === ANY || contains(real[key], value))
  );
}

function containsInOrder(real, shown) {
  const wanted = shown.filter((item) => item !== ANY);
  for (const item of real) if (wanted.length > 0 && contains(item, wanted[0])) wanted.shift();
  return wanted.length === 0;
}

/** Says how the output differs from the expected block, if it does. */
export function mismatch(output, { language, text }) {
  if (language === "text") {
    // The width of a column depends on values that a page leaves out.
    const tidy = (lines) => lines.replace(/[ \t\r]+/g, " ").replace(/ ?\n ?/g, "\n");
    const isThere = new RegExp(patternOf(tidy(text).trim()), "s").test(tidy(output));
    return isThere ? undefined : "The output does not contain the expected text.";
  }
  const { values, rest } = splitJson(text);
  if (rest.trim() !== "" || values.length === 0)
    return `The expected output must be JSON objects or arrays, with ${ANY} only inside strings.`;
  return containsInOrder(splitJson(output).values, values)
    ? undefined
    : "The output does not contain the expected JSON.";
}

/** Whether an expected block shows an error answer: its status, its code or the start of its message. */
export function showsError(text, { status, body }) {
  const { error } = splitJson(body).values[0] ?? {};
  const signs = [error?.code ?? error, error?.message?.split(" ", 3).join(" ")];
  return new RegExp(`\\b${status}\\b`).test(text) || signs.some((sign) => sign && text.includes(sign));
}
