import { type Html, html, listUrl } from "svc/console";
import type { Visit } from "../../../generated/handlers.ts";
import type { Pulse } from "../../../generated/types.ts";
import { pulseParts } from "../registries.ts";

export function pulseTiles(page: Visit, pulse: Pulse): Html[] {
  return pulseParts(page.catalog).flatMap((part) => {
    const counts: Record<string, number> | undefined = pulse[part.name];
    if (!counts) return [];
    const figures = Object.entries<string>(part.labels).map(
      ([key, label]) =>
        html`<span class="figure${key === part.urgent && counts[key] !== 0 && " urgent"}"><strong>${counts[key]}</strong> ${label}</span>`,
    );
    const link = part.link(page.workspace.timeZone);
    const href = "path" in link ? page.url(link.path, link.query) : listUrl(page, link.resource, link.query);
    return [
      html`<a class="tile" href="${href}"><h2>${part.title}</h2><span class="figures">${figures}</span></a>`,
    ];
  });
}
