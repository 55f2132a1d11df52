import { empty, filters, html, input, toolUrl } from "svc/console";
import type { AnyPage, PageRequest, Tool } from "svc/internal";
import { effectBadge, hasForm } from "./offered.ts";
import { firstSentence, prose } from "./words.ts";

export const listPage: AnyPage = {
  path: "/tools",
  nav: { label: "Tools", group: "Developer", order: 20 },
  async show(page) {
    const { search = "" } = page.query;
    const words = search.toLowerCase().split(/\s+/);
    const tools = [...page.catalog.tools.values()]
      .filter((tool) => hasForm(tool) && page.mayCall(tool.name))
      .filter(({ name, description }) =>
        words.every((word) => `${name} ${description}`.toLowerCase().includes(word)),
      );
    const modules = [...new Set(tools.map(({ module }) => module))];
    return {
      title: "Tools",
      lead: "Each runs as you, with the same checks and receipt as a call to the API.",
      body: [
        filters(page, input({ name: "search", label: "Search", type: "search", value: search })),
        tools.length === 0 && empty("No tool matches."),
        modules.map((module) =>
          section(
            page,
            module,
            tools.filter((tool) => tool.module === module),
          ),
        ),
      ],
    };
  },
};

function section(page: PageRequest, module: string, tools: Tool[]) {
  const items = tools.map(
    (tool) =>
      html`<li><span><a href="${toolUrl(page, tool.name)}"><code>${tool.name}</code></a><span class="hint">${prose(firstSentence(tool.description))}</span></span>${effectBadge(tool)}</li>`,
  );
  return html`<section class="panel"><div><h2>${module}</h2><p class="hint">${page.catalog.modules[module]?.description}</p></div><ul class="lines split">${items}</ul></section>`;
}
