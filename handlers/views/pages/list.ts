import { ToolError } from "svc";
import {
  button,
  type Content,
  filters,
  html,
  input,
  pager,
  panel,
  select,
  table,
  textarea,
  time,
  twoLines,
} from "svc/console";
import type { ConsolePage, Visit } from "../../../generated/handlers.ts";
import type { ViewDataScope } from "../../../generated/types.ts";
import { modelFor } from "../registries.ts";
import { headingOf, servedScopes } from "../scopes/index.ts";
import { linkTo, modelFailure, stateBadges, waitingCards } from "./parts.ts";

const STATUSES = [
  { value: "", label: "Not archived" },
  { value: "draft", label: "Draft" },
  { value: "published", label: "Published" },
  { value: "archived", label: "Archived" },
];

export const listPage: ConsolePage = {
  path: "/views",
  nav: { label: "Views", group: "Records", order: 60, tool: "artifact_list_views" },
  async show(page) {
    const { search, status, cursor } = page.query;
    const { views, next_cursor } = await page.call("artifact_list_views", { search, status, cursor });
    const waiting = await waitingCards(page, views);
    return {
      title: "Views",
      lead: "Pages made from the workspace's data. Each is a draft until an owner publishes it.",
      body: [
        filters(page, [
          input({ name: "search", label: "Search", type: "search", value: search }),
          select({ name: "status", label: "Status", choices: STATUSES, value: status }),
        ]),
        table(
          views,
          [
            {
              label: "Name",
              cell: (view) => twoLines(linkTo(page, view), headingOf(page.catalog, view.data_scope)),
            },
            { label: "Status", cell: (view) => stateBadges(view, waiting.get(view.id)?.isCurrent === true) },
            { label: "Changed", cell: (view) => time(view.updated_at) },
          ],
          search || status ? "No view matches." : "No views yet.",
        ),
        pager(page, next_cursor),
        page.mayCall("artifact_create_view") && panel("New view", newViewForm(page)),
      ],
    };
  },
  actions: {
    async create(page, form) {
      const data_scope = form.optional("data_scope") as ViewDataScope | undefined;
      const use_template = form.text("maker") === "template";
      const wanted = { prompt: form.text("prompt"), name: form.optional("name"), data_scope, use_template };
      const { view } = await page
        .call("artifact_create_view", wanted)
        .catch(tooLong)
        .catch(modelFailure("Try again, or choose the standard template under “Made by”."));
      return { redirect: page.url(`/views/${view.id}`), notice: "The draft is ready." };
    },
  },
};

function tooLong(error: unknown): never {
  const [, field, most] =
    (error instanceof ToolError && /^(name|prompt) must .*at most (\d+)/.exec(error.message)) || [];
  if (!field) throw error;
  const what = field === "name" ? "The name" : "What it should show";
  throw new ToolError("INVALID_FIELD", `${what} is too long. Keep it to ${most} characters.`);
}

function newViewForm(page: Visit): Content {
  const typed = (name: string) => page.refused?.form.text(name);
  const usable = servedScopes(page.catalog).filter(({ module }) => !module || page.mayUse(module));
  const choices = [
    { value: "", label: "Choose from my words" },
    ...usable.map(({ name, heading }) => ({ value: name, label: heading })),
  ];
  const model = modelFor(page);
  const makers = [
    { value: "model", label: "The AI model, from my words" },
    { value: "template", label: "The standard template" },
  ];
  const fields = [
    textarea({
      name: "prompt",
      label: "What should it show?",
      hint: model
        ? undefined
        : "No AI model is set up, so you get the standard template for the data that your words name.",
      rows: 3,
      isRequired: true,
      value: typed("prompt"),
    }),
    html`<div class="columns">${[
      input({ name: "name", label: "Name", placeholder: "Optional", value: typed("name") }),
      select({ name: "data_scope", label: "Data", choices, value: typed("data_scope") }),
      model &&
        select({
          name: "maker",
          label: "Made by",
          choices: makers,
          value: typed("maker"),
          hint: "The template is ready at once, and shows exact figures.",
        }),
    ]}</div>`,
    button("Create draft", { style: "primary" }),
  ];
  return page.form("create", fields, { className: "stack" });
}
