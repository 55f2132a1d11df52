// Finds the console's forms as a person would, by following links, and fills them in.
import { recordPages } from "../../runtime/doors/console/records/pages.ts";
import { formOn, linksOn } from "./forms.ts";

/** They have many links, and no forms that other pages lack. */
const NOT_FOLLOWED = /^\/(?:tools|receipts|activity\/changes)|\/(?:download|export|frame)$/;
/** Texts that an edit must change, or it would save nothing. */
const EDITED = /^(?:properties\.|(?:field0|name|title|notes?|always|text|prompt|message)$)/;

export async function allPages(catalog) {
  const modules = await Promise.all(catalog.pages.map((load) => load()));
  const written = modules.flatMap(({ pages = [] }) => pages);
  return [...written, ...recordPages(catalog, written, modules)];
}

/** A form is named by its page's path and its action, as in `/members/:id save`. `found` gathers where each was seen. */
export function crawler(pages, root) {
  const patterns = pages.map(({ path }) => [
    path,
    new RegExp(`^${root}${path.replace(/:\w+/g, "[^/]+").replace(/\/$/, "")}$`),
  ]);
  const pathOf = (href) => patterns.find(([, pattern]) => pattern.test(href.replace(/[?#].*/, "")))?.[0];
  const [seen, visits, found] = [new Set(), new Map(), []];

  function formsOn({ html }) {
    const forms = html.slice(html.indexOf("<main")).match(/<form method="post"[\s\S]*?<\/form>/g) ?? [];
    return forms.map((markup) => {
      const { action, fields } = formOn({ html: `<main>${markup}` });
      return { markup, action, fields, name: `${pathOf(action)} ${fields._action}` };
    });
  }

  /** A few pages of each kind are enough. Files differ the most from one another. */
  function isWorthAVisit(href) {
    const path = pathOf(href);
    if (!path || seen.has(href) || NOT_FOLLOWED.test(path)) return false;
    const kind = href.replace(/[\da-f-]{36}|=[^&]*/g, "");
    visits.set(kind, (visits.get(kind) ?? 0) + 1);
    seen.add(href);
    return visits.get(kind) <= (path.startsWith("/files") ? 8 : 2);
  }

  async function crawl(browser, start) {
    const queue = [start];
    for (const href of queue) {
      const page = await browser.open(href);
      found.push(...formsOn(page).map(({ name }) => ({ name, href, browser })));
      const links = linksOn(page).map((link) => link.replace(/[?&]_?back=[^&]*/, ""));
      queue.push(...links.filter(isWorthAVisit));
    }
  }
  return { crawl, formsOn, found };
}

/** What a person might send. `values` has what to put in a control that is empty and needed, by its name. */
export function filledIn({ markup, fields }, values) {
  const sent = { ...fields };
  for (const { 0: tag, 1: name, index } of markup.matchAll(
    /<(?:input|textarea|select) [^>]*?name="([^"]+)"[^>]*>/g,
  )) {
    const type = tag.startsWith("<select") ? "select" : (/type="([\w-]+)"/.exec(tag)?.[1] ?? "text");
    const isNeeded = tag.includes(" required") || markup.slice(0, index).endsWith("required</span></span>");
    const usual = {
      select: /<option value="([^"]+)"/.exec(markup.slice(index))?.[1],
      "datetime-local": "2027-01-02T14:05",
      text: /cents|position/.test(name) ? "7" : "Typed",
    };
    if (!sent[name] && (isNeeded || type === "checkbox")) sent[name] = values[name] ?? usual[type];
    else if (type === "text" && EDITED.test(name)) sent[name] += " again";
  }
  return Object.fromEntries(Object.entries(sent).filter(([, value]) => value !== undefined));
}
