import type { Listed, ResumeRequest, Review } from "../../doors/operator/restored.ts";
import { asOperator } from "../as-operator.ts";
import { inert, type Printing, print, table } from "../output.ts";

const REVOKE = "  npx svc admin revoke --org <org> --kind <kind> --id <id>";

export const HOW_TO_RESUME = `The restored keys and sign-ins are suspended, and no job runs, since some may have been revoked after the backup.

  npx svc admin resume --dry-run   # lists them
  npx svc admin resume             # puts them in force`;

export const credentialTable = (credentials: Listed[]) =>
  table(credentials, ["org", "kind", "id", "description"]);

/** Returns the result twice: as the value for `--json`, and as text. */
export async function askToResume(
  when: ResumeRequest["resume"],
): Promise<[Review & { resumed: boolean }, string]> {
  const review = await asOperator((ask) => ask<Review>({ resume: when }));
  const resumed = review.was_suspended && when === "now";
  const list = credentialTable(review.credentials);
  const paragraphs = resumed
    ? ["Resumed. Jobs run again, and these are in force:", list, "To end one:", REVOKE]
    : [
        "Jobs are waiting, and resuming puts these in force:",
        list,
        "An active member can also use ID tokens, mailed links and the identity provider. End whatever was revoked, replaced or removed after the backup, and then resume:",
        `${REVOKE}\n  npx svc admin resume`,
      ];
  return [{ ...review, resumed }, review.was_suspended ? paragraphs.join("\n\n") : "Nothing is suspended."];
}

export async function resume(flags: Printing & { dryRun?: boolean }): Promise<void> {
  print(flags, ...(await askToResume(flags.dryRun ? "dry run" : "now")));
}

export async function revoke(flags: Printing & Record<"org" | "kind" | "id", string>): Promise<void> {
  const { org, kind, id } = flags;
  const ended = await asOperator((ask) => ask<Listed>({ revoke: { org, kind, id } }));
  print(flags, ended, inert(`The ${kind} ${id} (${ended.description}) is no longer in force.`));
}
