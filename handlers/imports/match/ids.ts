// What a record's `_source_id` may hold: its id in another program, that id with a suffix, or a fingerprint.

import { hash } from "node:crypto";
import { isRecord } from "svc/internal/text";

/** Starts the digest of a row that has no id, by which the same row finds its record again. */
export const FINGERPRINT = "line:";

const inOrder = (_: string, value: unknown) =>
  isRecord(value) ? Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)) : value;

/** The order of a file's columns makes no difference to it. */
const digestOf = (value: unknown) => hash("sha256", JSON.stringify(value, inOrder), "base64url").slice(0, 22);

export const fingerprintOf = (values: unknown) => FINGERPRINT + digestOf(values);

/** What `suffixed` adds. Postgres reads this pattern the same way. */
export const SUFFIX = / #[\w-]{8}$/;

/** For a record whose id, from another source, a different record holds already. */
export const suffixed = (id: string, identifying: unknown) => `${id} #${digestOf(identifying).slice(0, 8)}`;

/** Whether no second program would come upon this id too. Many count from 1, or from a round number such as 100000001. */
export const isDistinctive = (id: string) =>
  (id.replace(/^[a-z]+:/, "").match(/[a-z\d]+/gi) ?? []).some((run) => {
    const rest = /^[a-z]+\d+$/i.test(run) ? run.replace(/^[a-z]+/i, "") : run;
    return rest.length >= (/\d/.test(rest) ? 9 : 14) && new Set(rest).size >= 6;
  });

/** The id that the record came with, if it came with one. */
export const sourceIdOf = (stored: unknown) =>
  typeof stored === "string" && !stored.startsWith(FINGERPRINT) ? stored.replace(SUFFIX, "") : undefined;
