import { type Content, html, linkButton } from "svc/console";
import type { Visit } from "../../../../generated/handlers.ts";

export interface Stretch {
  start: number;
  end: number;
  links: Content;
}

/** The part of a long list that the query's `name` asks for, counted from 1, with links to its neighbours. */
export function stretchOf(page: Visit, name: string, length: number, size: number): Stretch {
  const asked = Math.trunc(Number(page.query[name])) || 1;
  const start = Math.max(Math.min(asked, length) - 1, 0);
  const end = Math.min(start + size, length);
  const link = (label: string, to: number) =>
    linkButton(label, page.url(page.path, { ...page.query, [name]: String(Math.max(to, 0) + 1) }), "small");
  const links =
    end - start < length &&
    html`<nav class="row" aria-label="More ${name}s"><span class="muted">Showing ${name}s ${start + 1} to ${end} of ${length}</span>${[
      start > 0 && link("Earlier", start - size),
      end < length && link("Later", end),
      end + size < length && link("Last", length - size),
    ]}</nav>`;
  return { start, end, links };
}
