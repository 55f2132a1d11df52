import {
  button,
  type Content,
  empty,
  type Form,
  hidden,
  html,
  notice,
  pager,
  panel,
  revealed,
  select,
  textBlock,
} from "svc/console";
import type { Visit } from "../../../generated/handlers.ts";
import type { McpMark, McpTool } from "../../../generated/types.ts";
import { typedInto } from "./parts.ts";

const MARKS = [
  { value: "card", label: "Ask an owner each time" },
  { value: "run", label: "Allow without asking" },
  { value: "preview", label: "Only show the call, and send nothing" },
];

export async function marksForm(page: Visit, server: string): Promise<Content> {
  const { tools, next_cursor } = await page.call("mcp_tool_list", { server, cursor: page.query.cursor });
  if (tools.length === 0) return panel("Tools", empty("None are known."));
  const typed = typedInto(page, "mark");
  const changes = new Map(typed && readMarks(typed).map(({ tool_id, mark }) => [tool_id, mark]));
  const content = [
    notice(
      "warn",
      "The service wrote these descriptions, so they are untrusted: its tools may do something else.",
    ),
    tools.map((tool) => toolFields(tool, changes.get(tool.id))),
    html`<div>${button("Save these choices", { style: "primary" })}</div>`,
  ];
  return [panel("Tools", page.form("mark", content, { className: "stack" })), pager(page, next_cursor)];
}

function toolFields(
  { id, name, mark, description, input_schema }: McpTool,
  typed: McpMark | undefined,
): Content {
  const schema = input_schema ? revealed(JSON.stringify(input_schema, null, 2)) : "It is too large to keep.";
  return html`<div class="columns">
${select({ name: `mark ${id}`, label: html`<code>${name}</code>`, choices: MARKS, value: typed ?? mark, hint: typed && `Saved as: ${MARKS.find(({ value }) => value === mark)?.label}` })}
<div class="field">${description !== "" && textBlock(revealed(description))}<details><summary>What it takes, for programmers</summary><pre class="code">${schema}</pre></details></div>
${hidden("shown", `${id} ${mark}`)}</div>`;
}

/** Only what was changed on the page, so that an old tab cannot bring back a mark that has since been taken away. */
export function readMarks(form: Form): { tool_id: string; mark: McpMark; expected: McpMark }[] {
  return form.all("shown").flatMap((shown) => {
    const [tool_id = "", before] = shown.split(" ");
    const mark = form.text(`mark ${tool_id}`) as McpMark;
    return mark === before ? [] : [{ tool_id, mark, expected: before as McpMark }];
  });
}
