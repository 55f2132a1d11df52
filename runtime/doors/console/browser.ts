import { getCookie, setCookie } from "hono/cookie";
import type { StatusCode } from "hono/utils/http-status";
import { LARGEST_BODY } from "../../contract/envelope.ts";
import type { Services } from "../../core/services.ts";
import { ToolError } from "../../errors/tool-error.ts";
import { type ConsoleSession, findSession, SESSION_SECONDS } from "../../identity/sessions.ts";
import { SMALL_BODY } from "../http/capacity.ts";
import type { HttpContext } from "../http/exchange.ts";
import { AUTHORIZE_PATH } from "../oauth/protocol.ts";
import { authorOf, csrfToken, isOfSession } from "./csrf.ts";
import { CSRF_FIELD, Form } from "./form.ts";
import { type Html, html } from "./html.ts";
import { type Messages, plainLayout } from "./layout.ts";
import type { View } from "./page.ts";
import { CALLBACK_PATH } from "./sign-in/paths.ts";
import { inTimeZone } from "./ui/time.ts";

/** No script runs here at all, and no other site may frame a page or receive a form. */
const POLICY =
  "default-src 'none'; style-src 'self'; img-src 'self' data:; frame-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'";
/** Chromium applies `form-action` to every redirect after a form, and an assistant's callback may redirect anywhere. */
const CONSENT_POLICY = POLICY.replace(" form-action 'self';", "");
const FRAMED_POLICY =
  "sandbox; default-src 'none'; style-src 'unsafe-inline'; form-action 'none'; base-uri 'none'; frame-ancestors 'self'";

const NOTICE_SECONDS = 60;
const LONGEST_NOTICE = 600;
/** No page has nearly as many, and millions would take seconds to read. */
const MOST_FIELDS = 10_000;

const foreignForm = () =>
  new ToolError(
    "FORBIDDEN",
    "This form did not come from this session's page. Go back, reload it, and try again.",
  );

/** One request from a browser: its cookies, its form, and the headers of its answer. */
export class Browser {
  readonly #c: HttpContext;
  readonly #services: Services;

  constructor(c: HttpContext, services: Services) {
    this.#c = c;
    this.#services = services;
  }

  get #isSecure(): boolean {
    return this.#services.publicUrl.startsWith("https:");
  }

  /** The prefix keeps a neighbouring subdomain from planting a cookie. The base path tells apart the services of one origin. */
  #cookieName(name: string): string {
    return `${this.#isSecure ? "__Host-" : ""}svc_${name}${this.#c.env.basePath.replaceAll("/", ".")}`;
  }

  /** The link to a path of the service, such as `/app/account`. */
  href(path: string): string {
    return this.#c.env.basePath + path;
  }

  cookie(name: string): string | undefined {
    return getCookie(this.#c, this.#cookieName(name));
  }

  /** An empty value removes the cookie. */
  setCookie(name: string, value: string, seconds: number): void {
    const options = {
      // Browsers take a `__Host-` cookie only for the whole origin.
      path: (!this.#isSecure && this.#c.env.basePath) || "/",
      httpOnly: true,
      sameSite: "Lax",
      secure: this.#isSecure,
      maxAge: value ? seconds : 0,
    } as const;
    setCookie(this.#c, this.#cookieName(name), value, options);
  }

  session(): Promise<ConsoleSession | undefined> {
    return findSession(this.#services.database, this.cookie("session"));
  }

  setSession(token: string): void {
    this.setCookie("session", token, SESSION_SECONDS);
  }

  /** The hidden field that ties a form to its session. */
  csrfField(session: ConsoleSession): Html {
    return html`<input type="hidden" name="${CSRF_FIELD}" value="${csrfToken(this.#services.secrets, session)}">`;
  }

  /** A form that has passed the CSRF check: it comes from this origin and, given a session, has that session's token. */
  async form(session?: ConsoleSession): Promise<Form> {
    // Anyone can send a form without a session, so such a form must be small.
    const form = await this.#read(session ? LARGEST_BODY : SMALL_BODY);
    if (session ? this.mayAct(form, session) : this.#isFromOurPage) return form;
    throw foreignForm();
  }

  /** A form that is yet to be checked. Without a session, it may be long only if it starts with a token of ours. */
  uncheckedForm(session?: ConsoleSession): Promise<Form> {
    const { secrets } = this.#services;
    return this.#read(LARGEST_BODY, (start) =>
      Boolean(session ?? authorOf(secrets, new Form(String(start)))),
    );
  }

  async #read(limit: number, mayBeLarge?: (start: Buffer) => boolean): Promise<Form> {
    const text = (await this.#c.env.body.read(limit, mayBeLarge)).toString();
    if (text.split("&", MOST_FIELDS + 1).length > MOST_FIELDS)
      throw new ToolError("PAYLOAD_TOO_LARGE", `The form has over ${MOST_FIELDS} fields. Send less at once.`);
    return new Form(text);
  }

  /** The CSRF check. It gives false for the person's own form from another of their sessions, and throws for any other that fails. */
  mayAct(form: Form, session: ConsoleSession): boolean {
    if (this.#isFromOurPage && isOfSession(this.#services.secrets, form, session)) return true;
    if (this.authorOf(form) === session.email) return false;
    throw foreignForm();
  }

  /** Whose form it is. It throws unless the form comes from a page that this server showed to someone. */
  authorOf(form: Form): string {
    const author = this.#isFromOurPage && authorOf(this.#services.secrets, form);
    if (author) return author;
    throw foreignForm();
  }

  get #isFromOurPage(): boolean {
    const { req } = this.#c;
    const [site, origin] = [req.header("sec-fetch-site"), req.header("origin")];
    if (site !== undefined) return site === "same-origin" || site === "none";
    return (
      origin === undefined ||
      origin === new URL(this.#services.publicUrl).origin ||
      origin.split("://")[1] === new URL(req.url).host
    );
  }

  /** The notice that the last redirect left, which is shown only once. */
  takeNotice(): string | undefined {
    const [signature, text] = this.cookie("notice")?.split(/\.(.*)/s) ?? [];
    if (signature === undefined || text === undefined) return undefined;
    this.setCookie("notice", "", 0);
    return this.#services.secrets.verify("notice", text, signature) ? text : undefined;
  }

  redirect(location: string, notice?: string): Response {
    const text = notice?.slice(0, LONGEST_NOTICE).toWellFormed();
    if (text)
      this.setCookie("notice", `${this.#services.secrets.sign("notice", text)}.${text}`, NOTICE_SECONDS);
    return this.#respond(303, "", { location });
  }

  /** Without a workspace's time zone, its times say that they are in UTC. */
  page(status: number, document: Html, timeZone?: string): Response {
    return this.#respond(status, timeZone ? inTimeZone(String(document), timeZone) : String(document), {});
  }

  /** A page outside any workspace, such as sign-in. */
  plainPage(status: number, view: View, messages?: Messages): Response {
    return this.page(status, plainLayout(this.#c.env.basePath, this.#services.catalog, view, messages));
  }

  /** Serves someone else's HTML for an iframe. Opened as a page of its own, it could pass for one of ours. */
  framed(document: string): Response {
    if (this.#c.req.header("sec-fetch-dest") === "document")
      throw new ToolError("FORBIDDEN", "This is shown only inside the page that it belongs to.");
    return this.#respond(200, document, { "content-security-policy": FRAMED_POLICY });
  }

  #respond(status: number, body: string, extra: Record<string, string>): Response {
    const { req } = this.#c;
    const isConsent = req.path === AUTHORIZE_PATH;
    // The way back from an identity provider does not show where it leads.
    const isConnecting =
      isConsent || req.path === CALLBACK_PATH || req.query("next")?.startsWith(`${AUTHORIZE_PATH}?`);
    return this.#c.newResponse(body, status as StatusCode, {
      ...this.#c.env.exchange.headers(),
      "content-type": "text/html; charset=utf-8",
      "content-security-policy": isConsent ? CONSENT_POLICY : POLICY,
      // A sign-in link's secret is in its URL.
      "referrer-policy": "same-origin",
      // An assistant that loses hold of its pop-up takes the sign-in for cancelled.
      "cross-origin-opener-policy": isConnecting ? "unsafe-none" : "same-origin",
      ...extra,
    });
  }
}
