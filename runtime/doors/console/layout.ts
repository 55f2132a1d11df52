import type { Catalog } from "../../contract/catalog.ts";
import { consolePath } from "../../contract/console-path.ts";
import type { ConsoleSession } from "../../identity/sessions.ts";
import { type Content, type Html, html } from "./html.ts";
import { type AnyPage, NAV_GROUPS, type PageRequest, type View } from "./page.ts";
import { notice } from "./ui/display.ts";

export const STYLESHEET_PATH = "/app/console.css";

export interface Messages {
  notice?: string;
  error?: string;
}

function document(basePath: string, view: View, site: string, body: Content): Html {
  return html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
${view.refreshSeconds !== undefined && html`<meta http-equiv="refresh" content="${view.refreshSeconds}">`}
<title>${view.title} · ${site}</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="${basePath}${STYLESHEET_PATH}">
</head>
<body>${body}</body>
</html>`;
}

function content(view: View, messages: Messages): Html {
  return html`<header class="page-head">${view.back && html`<p class="back"><a href="${view.back.href}">${view.back.label}</a></p>`}<h1>${view.title}</h1>${view.buttons !== undefined && html`<div class="row">${view.buttons}</div>`}${view.lead !== undefined && html`<p class="muted">${view.lead}</p>`}</header>
${messages.notice !== undefined && notice("good", messages.notice)}${messages.error !== undefined && notice("bad", messages.error)}
${view.body}`;
}

export function plainLayout(basePath: string, catalog: Catalog, view: View, messages: Messages = {}): Html {
  const { title = "svc" } = catalog;
  return document(
    basePath,
    view,
    title,
    html`<main class="plain"><p class="brand">${title}</p><div class="panel">${content(view, messages)}</div></main>`,
  );
}

export interface LayoutContext {
  basePath: string;
  page: PageRequest;
  pages: AnyPage[];
  session: ConsoleSession;
  csrfField: Html;
}

export function workspaceLayout(view: View, messages: Messages, context: LayoutContext): Html {
  const { name } = context.page.workspace;
  const { title } = context.page.catalog;
  const links = menu(context);
  return document(
    context.basePath,
    view,
    title === undefined ? name : `${name} · ${title}`,
    html`<a class="skip" href="#main">Skip to the page</a>
<div class="shell">
<aside class="sidebar"><p class="brand">${title !== undefined && html`<span class="muted">${title}</span><br>`}${name}</p>${links}</aside>
<details class="topbar"><summary><span class="brand">${name}</span><span class="button">Menu</span></summary>${links}</details>
<main id="main" tabindex="-1">${content(view, messages)}</main>
</div>`,
  );
}

function menu({ basePath, page, pages, session, csrfField }: LayoutContext): Html {
  const entries = pages
    .flatMap(({ path, nav }) =>
      nav && (nav.tool === undefined || page.mayCall(nav.tool)) ? [{ ...nav, path }] : [],
    )
    .sort((a, b) => a.order - b.order);
  const isCurrent = (path: string) => page.path === path || page.path.startsWith(`${path}/`);
  const link = (href: string, label: string, current = false) =>
    html`<li><a class="menu-link" href="${href}"${current && html` aria-current="page"`}>${label}</a></li>`;
  const group = (title: string | undefined, items: Html[]) =>
    items.length > 0 &&
    html`${title !== undefined && html`<p class="nav-title">${title}</p>`}<ul>${items}</ul>`;
  const others = session.callers.filter(({ workspace }) => workspace.id !== page.workspace.id);

  return html`<nav class="menu" aria-label="Main">
${NAV_GROUPS.map((name) =>
  group(
    name === "Overview" ? undefined : name === "Developer" ? "Settings → Developer" : name,
    entries
      .filter((entry) => entry.group === name)
      .map(({ path, label }) => link(page.url(path), label, isCurrent(path))),
  ),
)}
${group(
  "Other workspaces",
  others.map(({ workspace }) => link(basePath + consolePath(workspace.org), workspace.name)),
)}
<div class="account"><a href="${basePath}/app/account">${page.member.email}</a><span class="muted">${page.member.role}</span>
<form method="post" action="${basePath}/app/sign-out">${csrfField}<button class="small">Sign out</button></form></div>
</nav>`;
}
