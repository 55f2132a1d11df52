import type { Input } from "../../client/route.ts";
import { allows, alternativesOf } from "../../contract/from-text.ts";
import { isRecord } from "../../contract/schema.ts";
import { nearest } from "../../text/nearest.ts";
import { listOf, quoted } from "../../text/phrases.ts";
import { wrongUsage } from "../output.ts";
import { fieldValue } from "./field-value.ts";
import { readJsonArgument } from "./json-argument.ts";
import type { RemoteTool } from "./remote-tools.ts";

const SWITCHES = ["json", "all", "help"];
const OWN_FLAGS = [...SWITCHES, "input", "idempotency-key"];
/** Before a field's name, it says that the field is meant, and not the command's own flag of that name. */
const FIELD_PREFIX = "field.";

/** The words after `svc call`, parsed before the tool's schema is known. */
export interface CallWords {
  tool?: string;
  json?: boolean;
  all?: boolean;
  help?: boolean;
  input?: string;
  idempotencyKey?: string;
  fields: { name: string; text?: string }[];
}

export function flagFor(field: string): string {
  return `--${OWN_FLAGS.includes(field) ? FIELD_PREFIX : ""}${field}`;
}

export function readWords(words: string[]): CallWords {
  const read: CallWords = { fields: [] };
  const rest = [...words];
  for (let word = rest.shift(); word !== undefined; word = rest.shift()) {
    const [, name, attached] = /^--([^=]+)(?:=(.*))?$/s.exec(word === "-h" ? "--help" : word) ?? [];
    if (name === undefined) {
      if (read.tool !== undefined || word.startsWith("-"))
        throw wrongUsage(`Unexpected ${quoted(word)}. Write --<field> value, and quote a value with spaces.`);
      read.tool = word;
    } else if (SWITCHES.includes(name)) {
      if (attached !== undefined) throw wrongUsage(`--${name} takes no value.`);
      read[name as "json" | "all" | "help"] = true;
    } else {
      // One dash starts a value, such as a negative number.
      const text = attached ?? (/^(?:--[^\s-]|-h$)/.test(rest[0] ?? "") ? undefined : rest.shift());
      const own = name === "input" ? "input" : name === "idempotency-key" ? "idempotencyKey" : undefined;
      if (own === undefined) read.fields.push({ name, text });
      else if (!text) throw wrongUsage(`--${name} needs a value.`);
      else if (read[own] !== undefined) throw wrongUsage(`--${name} is given twice.`);
      else read[own] = text;
    }
  }
  return read;
}

/** The tool's input: `--input`, with the flags laid over it. */
export async function inputFrom(words: CallWords, tool: RemoteTool): Promise<Input> {
  const texts = new Map<string, string[]>();
  for (const flag of words.fields) {
    const [field, text] = matchFlag(flag, tool);
    texts.set(field, [...(texts.get(field) ?? []), text]);
  }
  const missing = tool.required.filter((field) => !texts.has(field));
  if (words.input === undefined && missing.length > 0)
    throw wrongUsage(`${tool.name} needs ${listOf(missing.map(flagFor), "and")}. ${seeHelp(tool)}`);

  const members = words.input === undefined ? [] : Object.entries(await wholeInput(words.input, tool));
  for (const [field, given] of texts)
    members.push([field, await fieldValue(flagFor(field), given, tool.fields[field] ?? {}, tool.types)]);
  return Object.fromEntries(members);
}

async function wholeInput(argument: string, tool: RemoteTool): Promise<Input> {
  const input = await readJsonArgument("--input", argument);
  const isMisplaced =
    !isRecord(input) || Object.keys(input).some((name) => !Object.hasOwn(tool.fields, name));
  if (isMisplaced && Object.hasOwn(tool.fields, "input"))
    throw wrongUsage(
      `--input holds all of ${tool.name}'s fields. For the one named input, use ${flagFor("input")}.`,
    );
  if (!isRecord(input)) throw wrongUsage('--input must be a JSON object, such as {"limit": 5}.');
  return input;
}

function matchFlag({ name, text }: CallWords["fields"][number], tool: RemoteTool): [string, string] {
  const isBoolean = (field: string) =>
    allows(alternativesOf(tool.fields[field] ?? {}, tool.types), "boolean");
  const field = fieldNamed(name, tool);
  if (field !== undefined) {
    if (text === undefined && !isBoolean(field))
      throw wrongUsage(`--${name} needs a value. One that starts with -- goes after an = sign.`);
    return [field, text ?? "true"];
  }
  const negated = name.startsWith("no-") ? fieldNamed(name.slice("no-".length), tool) : undefined;
  if (negated !== undefined && isBoolean(negated)) {
    if (text !== undefined) throw wrongUsage(`--${name} takes no value.`);
    return [negated, "false"];
  }
  const guess = nearest(`--${name}`, [
    ...Object.keys(tool.fields).map(flagFor),
    ...OWN_FLAGS.map((own) => `--${own}`),
  ]);
  throw wrongUsage(`${tool.name} has no flag --${name}. ${guess ? `Did you mean ${guess}?` : seeHelp(tool)}`);
}

/** `--client-id`, `--client_id` and `--clientId` are one flag, unless the tool tells them apart. */
function fieldNamed(flag: string, { fields }: RemoteTool): string | undefined {
  const name = flag.startsWith(FIELD_PREFIX) ? flag.slice(FIELD_PREFIX.length) : flag;
  if (Object.hasOwn(fields, name)) return name;
  const fold = (text: string) => text.toLowerCase().replace(/[_-]/g, "");
  const matches = Object.keys(fields).filter((field) => fold(field) === fold(name));
  return matches.length === 1 ? matches[0] : undefined;
}

const seeHelp = ({ name }: RemoteTool) => `See \`svc call ${name} --help\`.`;
