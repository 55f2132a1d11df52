import { accessOf } from "../../core/authorise.ts";
import { ToolError } from "../../errors/tool-error.ts";
import { decideGrant, findPending, userCodeOf, type Verdict } from "../../identity/device-grants.ts";
import type { ConsoleSession } from "../../identity/sessions.ts";
import type { Form } from "../console/form.ts";
import { KEPT, keptForm, NOT_SENT } from "../console/kept-forms.ts";
import type { Visit } from "../console/sign-in/visit.ts";
import { askToSignIn } from "../console/signed-out.ts";
import { readLeash } from "../console/ui/leash.ts";
import { grantableScopes } from "../console/ui/scopes.ts";
import { codeView, decidedView, type Review, reviewView } from "./consent-views.ts";
import { planRefusal } from "./keys.ts";
import { CONSENT_PATH } from "./protocol.ts";

/** What the person is asked, in the workspace that they chose or else the first that can have keys. */
async function reviewOf(
  visit: Visit,
  session: ConsoleSession,
  typed: string,
  org: string | undefined,
): Promise<Review> {
  const { c, services, browser } = visit;
  const { callers } = session;
  const caller =
    org === undefined
      ? (callers.find(({ workspace }) => !planRefusal(workspace)) ?? callers[0])
      : callers.find(({ workspace }) => workspace.org === org);
  if (!caller)
    throw new ToolError("NOT_FOUND", `${session.email} is not an active member of such a workspace.`);
  const grant = await findPending(services, session.email, typed);

  const { catalog } = services;

  const offered = [
    ...grantableScopes({ catalog, member: caller.member, ...accessOf(catalog, caller) }).values(),
  ]
    .flat()
    .filter(({ value }) => grant.scopes?.includes(value) ?? true);
  return {
    grant,
    userCode: userCodeOf(typed),
    session,
    caller,
    offered,
    form: (content) => visit.form(browser.href(CONSENT_PATH), content, session),
    basePath: c.env.basePath,
  };
}

export async function showConsent(visit: Visit): Promise<Response> {
  const { c, services } = visit;
  const session = await visit.browser.session();
  if (!session) return askToSignIn(c, services);
  const kept = await keptForm(services, session.email, CONSENT_PATH, c.req.query(KEPT));
  const [typed, org] = ["user_code", "org"].map((name) => kept?.text(name) ?? c.req.query(name));
  if (!typed) return visit.show(codeView(c.env.basePath));
  try {
    const view = reviewView(await reviewOf(visit, session, typed, org), kept);
    return kept ? visit.browser.plainPage(200, view, { error: NOT_SENT }) : visit.show(view);
  } catch (thrown) {
    return visit.refuse(thrown, codeView(c.env.basePath, typed));
  }
}

export async function submitConsent(visit: Visit): Promise<Response> {
  const { c, services, browser } = visit;
  const session = await browser.session();
  if (!session) return askToSignIn(c, services);
  const form = await browser.uncheckedForm(session);
  const mayAct = browser.mayAct(form, session);
  let review: Review | undefined;
  const decide = async () => {
    review = await reviewOf(visit, session, form.text("user_code"), form.text("org"));
    if (!mayAct) throw new ToolError("FORBIDDEN", NOT_SENT);
    const verdict = verdictOf(review, form);
    await decideGrant(services.database, review.grant, session, verdict);
    return decidedView(review, verdict);
  };
  try {
    return await visit.once(form, session, decide);
  } catch (thrown) {
    return visit.refuse(thrown, review ? reviewView(review, form) : codeView(c.env.basePath));
  }
}

function verdictOf({ caller: { workspace }, offered }: Review, form: Form): Verdict {
  const refusal = planRefusal(workspace);
  if (form.text("decision") !== "approve")
    return { state: "denied", refusal: refusal ?? "The sign-in was denied in the console." };
  if (refusal) throw new ToolError("API_KEYS_NOT_ON_PLAN", refusal);
  const ticked = form.all("scopes");
  const scopes = offered.map(({ value }) => value).filter((scope) => ticked.includes(scope));
  if (scopes.length === 0)
    throw new ToolError("INVALID_FIELD", "Tick at least one scope, or deny the sign-in.");
  return { state: "approved", org: workspace.org, scopes, ...readLeash(form) };
}
