import type { Services } from "../../../core/services.ts";
import { ToolError } from "../../../errors/tool-error.ts";
import {
  type ConsoleSession,
  endSessions,
  findSession,
  SESSION_SECONDS,
} from "../../../identity/sessions.ts";
import { newSecret } from "../../../identity/tokens.ts";
import type { HttpContext } from "../../http/exchange.ts";
import { Browser } from "../browser.ts";
import { failureOf } from "../error-page.ts";
import type { Form } from "../form.ts";
import { type Content, type Html, html } from "../html.ts";
import { waitingFormUrl } from "../kept-forms.ts";
import { once, SECRET_REPLAY_MS } from "../once.ts";
import type { Redirect, View } from "../page.ts";
import { formKey } from "../ui/form-key.ts";
import { WELCOME_PATH } from "./paths.ts";

const BROWSER_COOKIE = "browser";

/** A session that has just started. */
export interface Entry {
  token: string;
  destination?: string;
  /** Whether to ask for a new password on the way there. */
  asksForPassword?: boolean;
}

/** A refusal that a repeat gets too, so that a double click on a wrong password is one attempt. It is thrown to the caller. */
interface Forbidden {
  forbidden: string;
}

type Outcome = Entry | Forbidden | Redirect | View;

/** Where to go after signing in: a path under `/app`, whatever was asked for. */
function destinationOf(next: string | undefined): string {
  // Parsed as a browser would, so that dot segments cannot lead out.
  const url = next?.startsWith("/app") ? URL.parse(next, "http://localhost") : null;
  return url && /^\/app(?:\/|$)/.test(url.pathname) ? url.pathname + url.search : "/app";
}

/** One request to a page that stands outside every workspace. */
export class Visit {
  readonly c: HttpContext;
  readonly services: Services;
  readonly browser: Browser;

  constructor(c: HttpContext, services: Services) {
    this.c = c;
    this.services = services;
    this.browser = new Browser(c, services);
  }

  get destination(): string {
    return destinationOf(this.c.req.query("next"));
  }

  /** A link to another step of signing in, which keeps the destination. */
  step(path: string): string {
    return this.withDestination(this.browser.href(path));
  }

  withDestination(url: string, next = this.destination): string {
    return next === "/app" ? url : `${url}?${new URLSearchParams({ next })}`;
  }

  show(view: View): Response {
    return this.browser.plainPage(200, view, { notice: this.browser.takeNotice() });
  }

  refuse(thrown: unknown, view: View): Response {
    const { status, message } = failureOf(this.c, thrown);
    return this.browser.plainPage(status, view, { error: message });
  }

  /** A form that `once` can tell a repeat of. Before there is a session, a cookie tells its browser from any other. */
  form(action: string, content: Content, session?: ConsoleSession): Html {
    const { browser, c } = this;
    if (!session && c.req.method === "GET" && !browser.cookie(BROWSER_COOKIE))
      browser.setCookie(BROWSER_COOKIE, newSecret(), SESSION_SECONDS);
    return html`<form method="post" action="${action}" class="stack">${session && browser.csrfField(session)}${formKey({ refused: undefined })}${content}</form>`;
  }

  /** Acts on a form, unless it is a repeat, and answers with the outcome. */
  async once(
    form: Form,
    session: ConsoleSession | undefined,
    act: () => Promise<Outcome>,
  ): Promise<Response> {
    const { browser, services } = this;
    // Without a session a repeat is only a double click. Later, or once it has signed out again, it is a new try.
    const briefly = {
      memoryMs: SECRET_REPLAY_MS,
      replay: async (outcome: Outcome, ageMs: number) =>
        ageMs > SECRET_REPLAY_MS ||
        ("token" in outcome && !(await findSession(services.database, outcome.token)))
          ? undefined
          : outcome,
    };
    const sender = session?.email ?? browser.cookie(BROWSER_COOKIE);
    const outcome = await once(services, {
      form,
      sender,
      url: this.c.req.path,
      act,
      ...(!session && briefly),
    });
    if ("forbidden" in outcome) throw new ToolError("FORBIDDEN", outcome.forbidden);
    if ("token" in outcome) return this.enter(outcome);
    return "redirect" in outcome ? browser.redirect(outcome.redirect, outcome.notice) : this.show(outcome);
  }

  /** Sets the cookie of a new session, and ends the one that this browser had. */
  async enter({ token, destination = this.destination, asksForPassword }: Entry): Promise<Response> {
    const { browser, services } = this;
    const earlier = browser.cookie("session");
    if (earlier && earlier !== token) await endSessions(services.database, { token: earlier });
    browser.setSession(token);
    const session = destination === "/app" && (await findSession(services.database, token));
    const waiting = session && (await waitingFormUrl(services, session));
    const next = waiting || destination;
    return browser.redirect(browser.href(asksForPassword ? this.withDestination(WELCOME_PATH, next) : next));
  }
}
