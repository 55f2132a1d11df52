import type { Contract, Example } from "../../runtime/contract/definitions.ts";
import { mapSubschemas, mapValues, resolve, type Schema } from "../../runtime/contract/schema.ts";
import { didYouMean, type Report } from "../diagnostics/report.ts";
import type { Entry } from "../load/entry.ts";
import type { Types } from "../model/schemas.ts";
import { exampleInput, pagedInput } from "../model/tools.ts";
import type { ToolDraft } from "./tool.ts";
import { checkValue } from "./value.ts";

type Source = Pick<ToolDraft, "name" | "output" | "examples" | "effect">;

/** An example is a promise to callers, so it must be a call that the tool accepts. */
export function checkExamples(
  tools: ToolDraft[],
  base: Contract | undefined,
  types: Types,
  report: Report,
): void {
  const sources = new Map<string, Source>(
    [...(base?.tools ?? []), ...tools].map((tool) => [tool.name, tool]),
  );
  const excerptTypes = mapValues(types, excerptOf);

  for (const tool of tools) {
    if (!tool.hasSoundSchemas || !tool.input || !tool.output) continue;
    for (const [index, example] of (tool.examples ?? []).entries()) {
      const entry = tool.entry.at("examples", index);
      const input = pagedInput(tool.input, tool.page !== undefined);
      checkValue(entry.at("input"), input, types, "invalid-example", report, exampleInput(example, input));
      if (example.output)
        checkValue(entry.at("output"), excerptOf(tool.output), excerptTypes, "invalid-example", report);
      for (const link of entry.at("from").members) {
        checkLink(link, index === 0 ? tool.name : undefined, sources, types, report);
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

function checkLink(
  link: Entry,
  owner: string | undefined,
  sources: Map<string, Source>,
  types: Types,
  report: Report,
) {
  const problem = (message: string, remedy: string) =>
    report.add("invalid-example", link.location, message, remedy);
  const [name = "", ...path] = (link.value as string).split(".");
  const source = sources.get(name);
  if (!source)
    return problem(`There is no tool \`${name}\`.`, didYouMean(name, sources.keys(), "name a tool"));
  if (source.effect === "propose" && path.join(".") !== "approval.id") {
    return problem("A proposal answers only its card.", `write \`${name}.approval.id\``);
  }
  if (source.examples?.[0]?.error !== undefined || source.examples?.length === 0) {
    return problem(`\`${name}\` has no first example that succeeds.`, "give it one");
  }
  if (owner !== undefined && dependsOn(name, owner, sources, new Set())) {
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

function dependsOn(name: string, target: string, sources: Map<string, Source>, seen: Set<string>): boolean {
  if (name === target) return true;
  if (seen.has(name)) return false;
  const first: Example | undefined = sources.get(name)?.examples?.[0];
  return Object.values(first?.from ?? {}).some((link) =>
    dependsOn(link.split(".", 1)[0] ?? "", target, sources, seen.add(name)),
  );
}
