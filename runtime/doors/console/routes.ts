import { Hono } from "hono";
import { consolePath } from "../../contract/console-path.ts";
import type { Services } from "../../core/services.ts";
import { ToolError } from "../../errors/tool-error.ts";
import type { HttpContext, HttpEnv } from "../http/exchange.ts";
import { Browser } from "./browser.ts";
import { errorView, failureOf } from "./error-page.ts";
import { html } from "./html.ts";
import { plainLayout } from "./layout.ts";
import type { AnyPage } from "./page.ts";
import { addSignInRoutes } from "./sign-in/routes.ts";
import { STYLESHEET } from "./stylesheet.ts";
import { toolPages } from "./tools/pages.ts";
import { addWorkspaceRoutes, signInUrl } from "./workspace-routes.ts";

/** Everything under `/app`. It is built on the first visit, so a server that only serves programs never loads it. */
export async function createConsole(services: Services): Promise<Hono<HttpEnv>> {
  const loaded = await Promise.all(services.catalog.pages.map((load) => load()));
  const pages = [...loaded.flatMap((module) => module.pages as AnyPage[]), ...toolPages];

  const app = new Hono<HttpEnv>();
  app.use((c, next) => {
    c.set("exchange", c.env.exchange as HttpEnv["Variables"]["exchange"]);
    return next();
  });
  app.get(STYLESHEET.path, (c) => {
    const exchange = c.get("exchange");
    exchange.route = STYLESHEET.path;
    return exchange.respond(200, STYLESHEET.text(), {
      "content-type": "text/css; charset=utf-8",
      "cache-control": "public, max-age=31536000, immutable",
    });
  });
  addSignInRoutes(app, services);
  addWorkspaceRoutes(app, services, pages);
  app.get("/app/*", (c) => enterFirstWorkspace(c, services));

  const fail = (thrown: unknown, c: HttpContext) => {
    const failure = failureOf(c, thrown);
    return new Browser(c, services).page(failure.status, plainLayout(errorView(failure)));
  };
  app.notFound((c) => fail(new ToolError("NOT_FOUND", "There is no such page."), c));
  app.onError(fail);
  return app;
}

/** `/app`, and any path that names no workspace, lead into the person's first. */
async function enterFirstWorkspace(c: HttpContext, services: Services): Promise<Response> {
  c.get("exchange").route = "/app";
  const browser = new Browser(c, services);
  const session = await browser.session();
  if (!session) return browser.redirect(signInUrl(c));
  const { pathname, search } = new URL(c.req.url);
  const [first] = session.callers;
  if (first)
    return browser.redirect(
      consolePath(first.workspace.org, pathname.slice("/app".length).replace(/\/$/, "")) + search,
    );
  const body = html`<p>${session.email} is not an active member of any workspace. Ask an owner to add you.</p>
<form method="post" action="/app/sign-out">${browser.csrfField(session)}<button>Sign out</button></form>`;
  return browser.page(403, plainLayout({ title: "No workspace", body }));
}
