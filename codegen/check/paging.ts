import { resolve, type Schema, typesOf } from "../../runtime/contract/schema.ts";
import { didYouMean, type Report } from "../diagnostics/report.ts";
import type { Types } from "../model/schemas.ts";
import { isUnreadable, leavesOf } from "./schema-meaning.ts";
import type { ToolDraft } from "./tool.ts";

/** The clamp drops rows from a long answer, so a list must have a way to hand out the rest. */
export function checkPaging(tool: ToolDraft, types: Types, report: Report): void {
  const { entry, output, page } = tool;
  if (!output || tool.effect !== "read") return;
  const members = Object.entries(output.properties ?? {});
  if (members.some(([, schema]) => isUnreadable(schema, types))) return;
  const arrays = members.filter(([, schema]) => typesOf(resolve(schema, types)).includes("array"));

  if (page === undefined) {
    if (entry.at("page").exists) return;
    // A union that may also be text or an object, such as "any JSON", is a value and not a list.
    const isOpenEnded = (schema: Schema) => {
      const leaves = leavesOf(schema, types).filter((leaf) => leaf.type !== "null");
      return leaves.length > 0 && leaves.every((leaf) => isOpenEndedList(leaf, tool, types));
    };
    for (const [name] of members.filter(([, schema]) => isOpenEnded(schema))) {
      const remedy = `add \`page: { items: ${name} }\`, or give it \`maxItems\` if it cannot grow`;
      const { keyLocation } = entry.at("output", "properties", name);
      report.add(
        "list-cannot-page",
        keyLocation,
        `\`${name}\` can grow without end, but cannot be paged.`,
        remedy,
      );
    }
    return;
  }

  const { location } = entry.at("page", "items");
  const names = arrays.map(([name]) => name);
  const limit = tool.input?.properties?.limit;
  if (!names.includes(page.items)) {
    const remedy = didYouMean(page.items, names, "name the output's array of rows");
    report.add("list-cannot-page", location, `The output has no array \`${page.items}\`.`, remedy);
  } else if (!output.required?.includes(page.items)) {
    report.add(
      "list-cannot-page",
      location,
      "A page always has its rows.",
      `add \`${page.items}\` to \`required\``,
    );
  } else if (resolve(output.properties?.[page.items] ?? {}, types).minItems) {
    report.add(
      "list-cannot-page",
      location,
      "A page may be empty.",
      `remove \`minItems\` from \`${page.items}\``,
    );
  }
  if (limit && !isUnreadable(limit, types) && !isPageSize(resolve(limit, types))) {
    const { keyLocation } = entry.at("input", "properties", "limit");
    const remedy = "use `{ type: integer, minimum: 1 }`, or leave it to `page`";
    report.add("list-cannot-page", keyLocation, "`limit` must be a number of rows, from 1.", remedy);
  }
  if (tool.http?.method === "GET") {
    report.add(
      "list-cannot-page",
      location,
      "A GET route has no body to carry a cursor.",
      "use `method: POST`",
    );
  }
}

function isOpenEndedList(schema: Schema, tool: ToolDraft, types: Types): boolean {
  if (!typesOf(schema).includes("array")) return false;
  const { maxItems, items = {} } = schema;
  const holdsRows = leavesOf(items, types).some(
    (row) => typesOf(row).includes("object") || row.oneOf !== undefined,
  );
  return maxItems === undefined && (holdsRows || tool.name.split("_").includes("list"));
}

function isPageSize({ type, minimum = 0 }: Schema): boolean {
  return type === "integer" && minimum >= 1;
}
