import { type Content, type Form, hidden, html } from "svc/console";
import { counted, hashOfJson } from "svc/internal";
import type { ArtifactMember } from "../../../generated/types.ts";

export interface AccessPreview {
  loses: (ArtifactMember & { items_kept: number })[];
  gains: ArtifactMember[];
  items_inside: number;
}

/** It stands for the people who were named, so an answer does not cover anyone who has come since. */
const stampOf = ({ loses, gains }: AccessPreview) =>
  hashOfJson([loses, gains].map((people) => people.map(({ user_id }) => user_id)));

export const agreement = (preview: AccessPreview) => hidden("agreed", stampOf(preview));

export const needsAgreement = (preview: AccessPreview, form: Form) =>
  preview.loses.length > 0 && form.text("agreed") !== stampOf(preview);

export function whoIsAffected({ loses, gains, items_inside }: AccessPreview): Content {
  const what = items_inside > 0 ? ` to it and to the ${counted(items_inside, "item")} in it` : "";
  const leavers = loses.map(
    ({ email, items_kept }) =>
      html`<li><span>${email}${items_kept > 0 && html`<span class="hint">They keep the ${counted(items_kept, "item")} of their own, under Files → Mine.</span>`}</span></li>`,
  );
  const list = (verb: string, people: Content[]) =>
    people.length > 0 &&
    html`<p>${people.length === 1 ? "This member" : "These members"} would ${verb} access${what}:</p><ul class="lines people">${people}</ul>`;
  return [
    list("lose", leavers),
    list(
      "gain",
      gains.map(({ email }) => html`<li><span>${email}</span></li>`),
    ),
  ];
}
