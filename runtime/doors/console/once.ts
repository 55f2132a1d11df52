// A double click or a reload sends a form again, to any node. The requests take turns, and a repeat gets the first one's outcome.
import { createHash, randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { and, eq, isNull, lt, or, sql } from "drizzle-orm";
import { raw } from "hono/html";
import { SealedAnswer } from "../../core/sealed-answers.ts";
import type { Services } from "../../core/services.ts";
import { sentForms } from "../../core/tables.ts";
import { isDiskFull } from "../../errors/disk-full.ts";
import { ToolError } from "../../errors/tool-error.ts";
import { SESSION_SECONDS } from "../../identity/sessions.ts";
import { dbOf } from "../../identity/store.ts";
import { CSRF_FIELD, type Form, KEY_FIELD } from "./form.ts";

/** After a double click the browser shows the second answer, so a repeat within this time still gets a secret. */
export const SECRET_REPLAY_MS = 60_000;
const LONGEST_WAIT_MS = 5 * 60_000;

interface Submission<Outcome> {
  form: Form;
  /** Who sent it. Nobody else gets its outcome, and without a sender it is acted on each time. */
  sender: string | undefined;
  /** Where it was posted. */
  url: string;
  /** By default for as long as a session lasts, since an open page can send its form again until then. */
  memoryMs?: number;
  /** `round` counts the form's earlier successes, after each of which it was changed and sent anew. */
  act(round: number): Promise<Outcome>;
  /** An outcome that is no success is not remembered, and nor is an error. */
  isSuccess?(outcome: Outcome): boolean;
  /** What a repeat gets, by default the outcome. Given nothing, the form is acted on anew. */
  replay?(outcome: Outcome, ageMs: number): Outcome | undefined | Promise<Outcome | undefined>;
}

const inMs = (ms: number) => sql`now() + ${ms} * interval '1 millisecond'`;

/** Only a form's latest success is remembered, so going back and choosing an earlier value again takes effect. */
export async function once<Outcome>(services: Services, submission: Submission<Outcome>): Promise<Outcome> {
  const { form, sender, url, memoryMs = SESSION_SECONDS * 1000 } = submission;
  const { act, isSuccess = () => true, replay = (outcome) => outcome } = submission;
  const key = form.optional(KEY_FIELD);
  if (key === undefined || sender === undefined) return act(0);
  const sealed = new SealedAnswer(services.secrets.sign("sent form", JSON.stringify([sender, url, key])));
  const lease = await takeLease(services, sealed.storedKey, memoryMs);
  // On a full disk no write can happen twice, and a form that only reads must go on working.
  if (!lease) return act(0);

  const fingerprint = fingerprintOf(form);
  let success: string | undefined;
  try {
    const earlier = lease.outcome === null ? undefined : JSON.parse(sealed.open(lease.outcome), withMarkup);
    const repeated = earlier?.fingerprint === fingerprint && (await replay(earlier.outcome, lease.ageMs));
    if (repeated) return repeated;
    const outcome = await act(lease.successes);
    if (isSuccess(outcome)) success = sealed.seal(JSON.stringify({ fingerprint, outcome }, markingMarkup));
    return outcome;
  } finally {
    await lease.end(success).catch((err) => services.log.error({ err }, "form's outcome not stored"));
  }
}

function fingerprintOf(form: Form): string {
  const { filename, sha256 } = form.file ?? {};
  return createHash("sha256")
    .update(JSON.stringify([String(form.without(CSRF_FIELD)), filename, sha256]))
    .digest("base64url");
}

/** JSON alone would not tell markup from text that is yet to be escaped. */
const markingMarkup = (_: string, value: unknown) =>
  value instanceof String ? { markup: String(value) } : value;
const withMarkup = (_: string, value: { markup?: string } | null) =>
  value?.markup === undefined ? value : raw(value.markup);

/** Waits for the form's turn without holding a connection. A lease that a dead server held lapses by itself. */
async function takeLease(
  { database, idempotency: { leaseMs } }: Services,
  key_hash: string,
  memoryMs: number,
) {
  const db = dbOf(database);
  const holder = randomUUID();
  const leased = { holder, leased_until: inMs(leaseMs), expires_at: inMs(memoryMs) };
  const isHeld = and(eq(sentForms.key_hash, key_hash), eq(sentForms.holder, holder));
  const take = db
    .insert(sentForms)
    .values({ key_hash, ...leased })
    .onConflictDoUpdate({
      target: sentForms.key_hash,
      set: leased,
      setWhere: or(isNull(sentForms.holder), lt(sentForms.leased_until, sql`now()`)),
    })
    .returning({
      successes: sentForms.successes,
      outcome: sentForms.outcome,
      ageMs: sql`extract(epoch from now() - ${sentForms.succeeded_at}) * 1000`.mapWith(Number),
    });

  const deadline = Date.now() + LONGEST_WAIT_MS;
  for (let pause = 10; Date.now() < deadline; pause = Math.min(pause * 2, 250)) {
    const taken = await take
      .execute()
      .catch((error) => (isDiskFull(error) ? undefined : Promise.reject(error)));
    if (!taken) return undefined;
    const [row] = taken;
    if (!row) {
      await sleep(pause);
      continue;
    }
    const renew = () => db.update(sentForms).set(leased).where(isHeld);
    const heartbeat = setInterval(() => renew().catch(() => {}), leaseMs / 3);
    const end = async (outcome: string | undefined) => {
      clearInterval(heartbeat);
      const success = outcome && { outcome, successes: row.successes + 1, succeeded_at: sql`now()` };
      if (!success && row.outcome === null) await db.delete(sentForms).where(isHeld);
      else
        await db
          .update(sentForms)
          .set({ holder: null, ...success })
          .where(isHeld);
    };
    return { ...row, end };
  }
  throw new ToolError(
    "UNAVAILABLE",
    "This form was sent before, and that is still under way. Reload in a while.",
  );
}
