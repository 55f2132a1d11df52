import type { Hono } from "hono";
import type { Services } from "../../../core/services.ts";
import { endSessions } from "../../../identity/sessions.ts";
import type { HttpEnv } from "../../http/exchange.ts";
import { Browser } from "../browser.ts";
import { html } from "../html.ts";
import { plainLayout } from "../layout.ts";

export function addSignInRoutes(app: Hono<HttpEnv>, services: Services): void {
  app.get("/app/sign-in", (c) =>
    new Browser(c, services).page(
      200,
      plainLayout({ title: "Sign in", body: html`<p>Open your sign-in link.</p>` }),
    ),
  );
  app.post("/app/sign-out", async (c) => {
    c.get("exchange").route = "/app/sign-out";
    const browser = new Browser(c, services);
    const session = await browser.session();
    await browser.form(session);
    if (session) await endSessions(services.database, { token: session.token });
    browser.setSession("");
    return browser.redirect("/app/sign-in", "You are signed out.");
  });
}
