import { mapSubschemas, mapValues, resolve, type Schema } from "../../runtime/contract/schema.ts";
import { didYouMean, type Report } from "../diagnostics/report.ts";
import { FROM_UPLOAD, parseExampleLink } from "../example-links.ts";
import type { Entry } from "../load/entry.ts";
import type { Types } from "../model/schemas.ts";
import { exampleInput, pagedInput } from "../model/tools.ts";
import type { Base } from "./builtins.ts";
import type { ToolDraft } from "./tool.ts";
import { checkValue } from "./value.ts";

type Source = Pick<ToolDraft, "name" | "output" | "examples" | "effect">;

/** An example is a promise to callers, so it must be a call that the tool accepts. */
export function checkExamples(
  tools: ToolDraft[],
  base: Base | undefined,
  types: Types,
  report: Report,
): void {
  const sources = new Map<string, Source>(
    [...(base?.tools ?? []), ...tools].map((tool) => [tool.name, tool]),
  );
  const excerptTypes = mapValues(types, excerptOf);

  // A resource's generated examples come last, since a mistake elsewhere would show in them again.
  const isGenerated = (tool: ToolDraft) => !tool.entry.at("examples").exists;
  for (const tool of tools.toSorted((a, b) => Number(isGenerated(a)) - Number(isGenerated(b)))) {
    if (!tool.hasSoundSchemas || !tool.input || !tool.output || (isGenerated(tool) && report.size > 0))
      continue;
    for (const [index, example] of (tool.examples ?? []).entries()) {
      const entry = tool.entry.at("examples", index);
      const input = pagedInput(tool.input, tool);
      checkValue(entry.at("input"), input, types, "invalid-example", report, exampleInput(example, input));
      if (example.output)
        checkValue(
          entry.at("output"),
          excerptOf(tool.output),
          excerptTypes,
          "invalid-example",
          report,
          example.output,
        );
      for (const link of entry.at("from").members) {
        const { tool: source } = parseExampleLink(link.value as string);
        if (!sources.has(source) && base?.reportIfOff("tool", source, link.location)) continue;
        checkLink(link, `${tool.name}[${index}]`, sources, types, report);
      }
    }
  }
}

/** An example's output shows only some members. Tags stay required, since they choose a union's branch. */
function excerptOf(schema: Schema): Schema {
  const { required: _, ...rest } = mapSubschemas(schema, excerptOf);
  if (rest.discriminator) return { ...rest, required: [rest.discriminator.propertyName] };
  return rest;
}

function checkLink(link: Entry, owner: string, sources: Map<string, Source>, types: Types, report: Report) {
  const problem = (message: string, remedy: string) =>
    report.add("invalid-example", link.location, message, remedy);
  if ((link.value as string).startsWith(FROM_UPLOAD)) return;
  const { tool: name, example, path } = parseExampleLink(link.value as string);
  const source = sources.get(name);
  if (!source)
    return problem(`There is no tool \`${name}\`.`, didYouMean(name, sources.keys(), "name a tool"));
  if (source.effect === "propose" && path.join(".") !== "approval.id") {
    return problem("A proposal answers only its card.", `write \`${name}.approval.id\``);
  }
  if (source.examples && (!source.examples[example] || source.examples[example].error !== undefined)) {
    return problem(
      `\`${name}\` has no ${example === 0 ? "first" : "such"} example that succeeds.`,
      "give it one",
    );
  }
  if (dependsOn(link.value as string, owner, sources, new Set())) {
    return problem(
      "This example needs its own result.",
      "take the value from a tool that does not depend on this one",
    );
  }

  let schema = source.effect === "propose" ? undefined : source.output;
  for (const step of path) {
    if (!schema) return;
    const { items, properties = {} } = resolve(schema, { ...types, ...source.output?.$defs });
    schema = items && /^\d+$/.test(step) ? items : properties[step];
    if (!schema) {
      const remedy = didYouMean(step, Object.keys(properties), "follow the members of its output");
      return problem(`The output of \`${name}\` has no \`${step}\` there.`, remedy);
    }
  }
}

function dependsOn(link: string, target: string, sources: Map<string, Source>, seen: Set<string>): boolean {
  const { tool, example } = parseExampleLink(link);
  const key = `${tool}[${example}]`;
  if (key === target) return true;
  if (seen.has(key)) return false;
  const links = Object.values(sources.get(tool)?.examples?.[example]?.from ?? {});
  return links.some((next) => dependsOn(next, target, sources, seen.add(key)));
}
