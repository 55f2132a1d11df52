import { expect } from "vitest";

/** Asserts the error's code, and gives its message. */
export async function refusal(call, code) {
  const { error, text } = await call;
  expect(error?.code, text).toBe(code);
  return error.message;
}

/** Starts `count` calls at once. They overlap on Postgres; the embedded database takes them in turn. */
export const atOnce = (count, call) => Promise.all(Array.from({ length: count }, (_, index) => call(index)));

/** `ok` or the error's code for each answer, sorted. */
export const outcomes = (answers) => answers.map(({ error }) => error?.code ?? "ok").sort();

export const times = (count, value) => Array(count).fill(value);

export const pluck = (rows, member) => rows.map((row) => row[member]);

export const hoursFromNow = (hours) => new Date(Date.now() + hours * 3_600_000).toISOString();

export const day = (fromToday) => hoursFromNow(fromToday * 24).slice(0, 10);
