import { ToolError } from "svc";
import {
  button,
  type Content,
  html,
  jsonBlock,
  linkButton,
  notice,
  pager,
  toolUrl,
  type View,
} from "svc/console";
import { type AnyPage, BACK, type PageRequest, quoted, RUN, type Tool } from "svc/internal";
import { fieldBlock } from "./controls.ts";
import { type Draft, draftOf } from "./draft.ts";
import { fieldsOf } from "./fields.ts";
import { historyOfAnswer, historyOfEdited, rowButton } from "./history.ts";
import { inputOf } from "./input.ts";
import { effectBadge, hasForm } from "./offered.ts";
import { receiptLine, results } from "./results.ts";
import { prose } from "./words.ts";

const SUBMIT = { read: "Run", write: "Save", propose: "Ask for approval" };

export const toolPage: AnyPage = {
  path: "/tools/:name",
  async show(page) {
    const tool = toolOf(page);
    if (!page.mayCall(tool.name))
      throw new ToolError(
        "FORBIDDEN",
        `Your role or your access to modules does not allow ${tool.name}. Ask an owner.`,
      );
    if (page.refused)
      return view(page, tool, toolForm(page, tool, draftOf(fieldsOf(tool.input), page.refused.form)));
    if (tool.effect === "read" && page.query[RUN] !== undefined) return read(page, tool, page.query);
    return view(page, tool, [toolForm(page, tool, page.query), await historyOfEdited(page, tool)]);
  },
  actions: {
    async call(page, form) {
      const tool = toolOf(page);
      const fields = fieldsOf(tool.input);
      const draft = draftOf(fields, form);
      if (tool.effect === "read") return read(page, tool, draft);

      const input = inputOf(fields, draft, page.workspace.timeZone);
      const data = await call(page, tool, input);
      if (tool.effect === "propose")
        return { redirect: page.url(`/approvals/${(data.approval as { id: string }).id}`) };
      const again = linkButton("Open a blank form", toolUrl(page, tool.name, { [BACK]: backPath(page) }));
      return view(page, tool, [
        notice("good", "Done."),
        results(data),
        receiptLine(data),
        html`<p>${again}</p>`,
      ]);
    },
  },
};

function toolOf({ catalog, params: { name = "" } }: PageRequest): Tool {
  const tool = catalog.tools.get(name);
  if (tool && hasForm(tool)) return tool;
  throw new ToolError("NOT_FOUND", `There is no tool ${quoted(name)}.`);
}

function call(page: PageRequest, tool: Tool, input: Record<string, unknown>) {
  return page.call(tool.name, input) as Promise<Record<string, unknown>>;
}

async function read(page: PageRequest, tool: Tool, draft: Draft): Promise<View> {
  const input = inputOf(fieldsOf(tool.input), draft, page.workspace.timeZone);
  const data = await call(page, tool, input);
  const selected = new Map<string, string[]>();
  if (tool.page?.fields && input.fields) selected.set(tool.page.items, input.fields as string[]);
  const pages =
    tool.page && pager({ ...page, query: { ...draft, [RUN]: "1" } }, data.next_cursor as string | null);
  const form = html`<details class="stack"><summary>Change the input</summary>${toolForm(page, tool, draft)}</details>`;
  return view(page, tool, [
    form,
    results(data, selected, rowButton(page, tool)),
    pages,
    receiptLine(data),
    await historyOfAnswer(page, tool, data),
  ]);
}

function toolForm(page: PageRequest, tool: Tool, draft: Draft): Content {
  // The pager carries the cursor. In the form it would outlive a change of filters.
  const fields = fieldsOf(tool.input).filter(({ name }) => !(tool.page && name === "cursor"));
  const hasJson = fields.some(({ control }) => control === "json");
  const [example] = tool.examples;
  return page.form(
    "call",
    html`${fields.length > 0 ? html`<div class="fields">${fields.map((field) => fieldBlock(field, draft, page.workspace.timeZone))}</div>` : html`<p class="muted">This tool takes no input.</p>`}
${hasJson && example && html`<details><summary class="muted">An example of the input</summary>${jsonBlock(example.input)}</details>`}
<div class="row">${button(SUBMIT[tool.effect], { style: "primary" })}${fields.some(({ isRequired }) => !isRequired) && html`<span class="hint">An optional field left blank is not sent.</span>`}</div>`,
    { to: toolUrl(page, tool.name, { [BACK]: backPath(page) }), className: "panel" },
  );
}

/** Accepts only a plain path, so that the link back cannot lead out of the workspace. */
function backPath({ query }: PageRequest): string | undefined {
  return /^(?:\/[\w-]+)+$/.exec(query[BACK] ?? "")?.[0];
}

function view(page: PageRequest, tool: Tool, body: Content): View {
  const back = backPath(page) ?? "/tools";
  return {
    title: tool.name,
    lead: prose(tool.description),
    buttons: linkButton(`Back to ${back.split("/")[1]}`, page.url(back)),
    body: [
      html`<p class="row muted">${effectBadge(tool)}<span>Risk ${tool.risk}</span>${tool.scope && html`<code>${tool.scope}</code>`}</p>`,
      tool.deprecated !== undefined && notice("warn", html`Deprecated. ${prose(tool.deprecated)}`),
      body,
    ],
  };
}
