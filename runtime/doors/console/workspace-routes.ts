import type { Hono } from "hono";
import { consolePath } from "../../contract/console-path.ts";
import { AlreadySent } from "../../core/sealed-answers.ts";
import type { Services } from "../../core/services.ts";
import { ToolError } from "../../errors/tool-error.ts";
import type { HttpContext, HttpEnv } from "../http/exchange.ts";
import { sentUrl } from "../http/read-request.ts";
import { Browser } from "./browser.ts";
import { errorView, failureOf } from "./error-page.ts";
import { ACTION_FIELD, type Form } from "./form.ts";
import { type Messages, workspaceLayout } from "./layout.ts";
import type { AnyPage, Framed, PageRequest, Redirect, View } from "./page.ts";
import { pageRequest } from "./page-request.ts";
import { withPostedFile } from "./upload.ts";

const ORG_SEGMENT = ":org{w[0-9a-f]{16}}";

/** Where to send someone who is not signed in, so that they come back afterwards. */
export function signInUrl(c: HttpContext): string {
  const { pathname, search } = sentUrl(c);
  const query = pathname === "/app" ? "" : `?${new URLSearchParams({ next: pathname + search })}`;
  return `${c.env.basePath}/app/sign-in${query}`;
}

const MISSING_PAGE: AnyPage = {
  path: "/*",
  async show({ path, query, url }) {
    if (path.endsWith("/")) return { redirect: url(path.replace(/\/+$/, ""), query) };
    throw new ToolError("NOT_FOUND", "There is no such page.");
  },
};

/** Serves each page at `/app/{org}{path}`. With the workspace in the URL, two tabs cannot act on each other's. */
export function addWorkspaceRoutes(app: Hono<HttpEnv>, services: Services, pages: AnyPage[]): void {
  for (const page of [...pages, MISSING_PAGE]) {
    app.on(["GET", "POST"], consolePath(ORG_SEGMENT, page.path), (c) => visit(c, services, page, pages));
  }
}

async function visit(
  c: HttpContext,
  services: Services,
  definition: AnyPage,
  pages: AnyPage[],
): Promise<Response> {
  const { exchange, basePath } = c.env;
  exchange.route = `/app/{org}${definition.path}`;
  const browser = new Browser(c, services);
  const session = await browser.session();
  if (!session) return browser.redirect(signInUrl(c));
  const { org, ...params } = c.req.param() as Record<string, string>;
  const caller = session.callers.find(({ workspace }) => workspace.org === org);
  if (!caller)
    throw new ToolError("NOT_FOUND", `${session.email} is not an active member of such a workspace.`);
  exchange.caller = caller;

  const csrfField = browser.csrfField(session);
  const path = sentUrl(c).pathname.slice(consolePath(caller.workspace.org).length) || "/";
  const query = Object.fromEntries(Object.entries(c.req.query()).filter(([, value]) => value !== ""));
  const pathOf = (resource: string) => pages.find(({ lists }) => lists === resource)?.path;
  const requestWith = (refused?: PageRequest["refused"]) =>
    pageRequest(services, {
      caller,
      requestId: exchange.id,
      csrfField,
      path,
      params,
      query,
      refused,
      pathOf,
    });
  const answer = (result: View | Redirect | Framed, status = 200, messages: Messages = {}) => {
    if ("framed" in result) return browser.framed(result.framed);
    if ("redirect" in result) return browser.redirect(result.redirect, result.notice ?? messages.error);
    const context = { basePath, page: requestWith(), pages, session, csrfField };
    return browser.page(
      status,
      workspaceLayout(result, { notice: browser.takeNotice(), ...messages }, context),
      caller.workspace.timeZone,
    );
  };
  const perform = async (form: Form) => {
    const action = form.text(ACTION_FIELD);
    const act = Object.hasOwn(definition.actions ?? {}, action) ? definition.actions?.[action] : undefined;
    if (!act) throw new ToolError("NOT_FOUND", "This page has no such action. Reload it, and try again.");
    try {
      return answer(await act(requestWith(), form));
    } catch (thrown) {
      // A fresh page has forms with new keys, and can be reloaded without sending anything.
      if (thrown instanceof AlreadySent)
        return browser.redirect(requestWith().url(path, query), thrown.message);
      const { status, message } = failureOf(c, thrown);
      // An automatic refresh would take away the message and what was typed.
      const view = await definition.show(requestWith({ action, form, error: thrown }));
      return answer({ ...view, refreshSeconds: undefined }, status, { error: message });
    }
  };

  try {
    if (c.req.method === "GET") return answer(await definition.show(requestWith()));
    const { upload } = definition;
    if (!upload || !c.req.header("content-type")?.startsWith("multipart/form-data"))
      return await perform(await browser.form(session));
    if (!requestWith().mayCall(upload.tool))
      throw new ToolError("FORBIDDEN", "You may not upload files here.");
    const admit = (form: Form) => browser.checked(form, session);
    return await withPostedFile(services, c, { ...upload, admit }, perform);
  } catch (thrown) {
    const failure = failureOf(c, thrown);
    return answer(errorView(failure, basePath), failure.status);
  }
}
