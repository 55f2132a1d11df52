import { accessOf } from "../../core/authorise.ts";
import { ToolError } from "../../errors/tool-error.ts";
import { decideGrant, findPending, userCodeOf, type Verdict } from "../../identity/device-grants.ts";
import type { ConsoleSession } from "../../identity/sessions.ts";
import type { Form } from "../console/form.ts";
import type { Visit } from "../console/sign-in/visit.ts";
import { readLeash } from "../console/ui/leash.ts";
import { grantableScopes } from "../console/ui/scopes.ts";
import { signInUrl } from "../console/workspace-routes.ts";
import { codeView, decidedView, type Review, reviewView } from "./consent-views.ts";
import { planRefusal } from "./keys.ts";

/** What the person is asked, in the workspace that they chose or else the first that can have keys. */
async function reviewOf(
  { c, services, browser }: Visit,
  session: ConsoleSession,
  typed: string,
  org: string | undefined,
): Promise<Review> {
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
    csrfField: browser.csrfField(session),
    basePath: c.env.basePath,
  };
}

export async function showConsent(visit: Visit): Promise<Response> {
  const session = await visit.browser.session();
  if (!session) return visit.browser.redirect(signInUrl(visit.c));
  const { user_code: typed, org } = visit.c.req.query();
  if (!typed) return visit.show(codeView(visit.c.env.basePath));
  try {
    return visit.show(reviewView(await reviewOf(visit, session, typed, org)));
  } catch (thrown) {
    return visit.refuse(thrown, codeView(visit.c.env.basePath, typed));
  }
}

export async function submitConsent(visit: Visit): Promise<Response> {
  const session = await visit.browser.session();
  if (!session) return visit.browser.redirect(signInUrl(visit.c));
  const form = await visit.browser.form(session);
  let review: Review | undefined;
  try {
    review = await reviewOf(visit, session, form.text("user_code"), form.text("org"));
    const verdict = verdictOf(review, form);
    await decideGrant(visit.services.database, review.grant, session, verdict);
    return visit.show(decidedView(review, verdict));
  } catch (thrown) {
    return visit.refuse(thrown, review ? reviewView(review, form) : codeView(visit.c.env.basePath));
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
