import type { Example } from "../../contract/definitions.ts";
import { describeSchema } from "../../contract/describe.ts";
import { allows, alternativesOf, descriptionOf } from "../../contract/from-text.ts";
import { isOneOrSeveral } from "../../contract/one-or-several.ts";
import { listedValues, type Schema, typesOf } from "../../contract/schema.ts";
import { inert, shellWord, wrapped } from "../output.ts";
import { CALL_OPTIONS } from "../usage/command.ts";
import { flagFor } from "./flags.ts";
import type { RemoteTool } from "./remote-tools.ts";

const EFFECTS = {
  read: "reads only",
  write: "writes",
  propose: "files a card; nothing happens until an owner approves it",
};
const UNDOS = {
  full: "all that a call did can be taken back",
  partial: "only changes to records that have a history can be taken back",
  none: "nothing of a call can be taken back",
};
const WIDEST = 100;

export function toolHelp(tool: RemoteTool, width = WIDEST): string {
  const wrap = (text: string, indent = "") => wrapped(text, Math.min(width, WIDEST), indent);
  const fields = Object.entries(tool.fields).map(([name, schema]) => {
    const notes = [
      tool.required.includes(name) && "required",
      schema.default !== undefined && `default ${JSON.stringify(schema.default)}`,
      schema.deprecated && "deprecated",
    ].filter(Boolean);
    const heading = inert(`  ${flagFor(name)}${notes.length > 0 ? ` (${notes.join(", ")})` : ""}`);
    const about = [descriptionOf(schema, tool.types)?.trim(), `Takes ${accepted(schema, tool)}.`]
      .filter(Boolean)
      .join(" ");
    return `${heading}\n${wrap(about, "      ")}`;
  });
  const usage = [...tool.required.map((name) => `${flagFor(name)} <value>`), "[options]"];
  const facts = [
    `Scope:   ${tool.scope ?? "none needed"}`,
    `Risk:    ${tool.risk} (${EFFECTS[tool.effect]})`,
    ...(tool.undo ? [`Undo:    ${tool.undo} (${UNDOS[tool.undo]})`] : []),
    `Roles:   ${tool.roles.join(", ")}`,
    `Route:   ${tool.route.method} ${tool.route.path}`,
  ];
  const examples = tool.examples.map((example) =>
    exampleLines(example, tool)
      .map((line) => inert(`  ${line}`))
      .join("\n"),
  );
  return [
    inert(`Usage: svc call ${tool.name} ${usage.join(" ")}`),
    wrap(tool.description),
    facts.map(inert).join("\n"),
    fields.length > 0 ? `Fields:\n${fields.join("\n")}` : "It has no fields.",
    ["Options:", ...CALL_OPTIONS.map(([flags, text]) => `  ${flags.padEnd(25)}${text}`)].join("\n"),
    ...(examples.length > 0 ? [`Examples:\n${examples.join("\n\n")}`] : []),
  ].join("\n\n");
}

function accepted(schema: Schema, tool: RemoteTool, isItem = false): string {
  const alternatives = alternativesOf(schema, tool.types);
  const { items, maxItems } = alternatives.find((one) => one.items) ?? {};
  if (items && !isItem && isOneOrSeveral(alternatives, alternativesOf(items, tool.types))) {
    const one = accepted({ anyOf: alternatives.filter((one) => !one.items) }, tool);
    return `${one}. Repeat the flag for several${maxItems ? `, up to ${maxItems}` : ""}`;
  }
  const phrases = alternatives.map((one) => {
    const phrase = describeSchema(one);
    if (one.properties) return `${phrase} ${outline(one, tool)}`;
    if (typesOf(one).includes("object")) return `${phrase}, as JSON`;
    if (!one.items || isItem) return phrase;
    return `${phrase}, as JSON or by repeating the flag; each item is ${accepted(one.items, tool, true)}`;
  });
  return [...new Set(phrases)].join(", or ");
}

/** `{type: "list", items, ordered?}` */
function outline({ properties = {}, required = [] }: Schema, { types }: RemoteTool): string {
  const members = Object.entries(properties).map(([name, member]) => {
    const values = alternativesOf(member, types).flatMap((one) => listedValues(one) ?? []);
    const tag = values.length === 1 ? `: ${JSON.stringify(values[0])}` : "";
    return `${name}${required.includes(name) ? "" : "?"}${tag}`;
  });
  return `{${members.join(", ")}}`;
}

function exampleLines({ title, input, from = {}, error }: Example, tool: RemoteTool): string[] {
  const flags = Object.entries(input).map(([name, value]) => {
    const alternatives = alternativesOf(tool.fields[name] ?? {}, tool.types);
    const isText = typeof value === "string" && allows(alternatives, "string");
    const text = isText ? value : JSON.stringify(value);
    return `${flagFor(name)}${text.startsWith("--") ? "=" : " "}${shellWord(text)}`;
  });
  // Only JSON can spell a line break on one line.
  const needsJson = flags.some((flag) => inert(flag) !== flag);
  return [
    ...(title ? [`# ${title}`] : []),
    ...Object.entries(from).map(([name, source]) => `# Take ${name} from ${source.replace(".", ": data.")}`),
    ...(error ? [`# Ends in ${error}`] : []),
    ["svc call", tool.name, ...(needsJson ? ["--input", shellWord(JSON.stringify(input))] : flags)].join(" "),
  ];
}
