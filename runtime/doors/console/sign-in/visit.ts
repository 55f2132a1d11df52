import type { Services } from "../../../core/services.ts";
import { endSessions } from "../../../identity/sessions.ts";
import type { HttpContext } from "../../http/exchange.ts";
import { Browser } from "../browser.ts";
import { failureOf } from "../error-page.ts";
import type { View } from "../page.ts";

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

  withDestination(url: string): string {
    const next = this.destination;
    return next === "/app" ? url : `${url}?${new URLSearchParams({ next })}`;
  }

  show(view: View): Response {
    return this.browser.plainPage(200, view, { notice: this.browser.takeNotice() });
  }

  refuse(thrown: unknown, view: View): Response {
    const { status, message } = failureOf(this.c, thrown);
    return this.browser.plainPage(status, view, { error: message });
  }

  /** Sets the cookie of a new session, and ends the one that this browser had. */
  async enter(token: string, destination = this.destination): Promise<Response> {
    const earlier = this.browser.cookie("session");
    if (earlier) await endSessions(this.services.database, { token: earlier });
    this.browser.setSession(token);
    return this.browser.redirect(this.browser.href(destination));
  }
}
