import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { Labels } from "../../../handlers/imports/pages/labels.ts";
import { inPlainWords, optionAskedBy } from "../../../handlers/imports/pages/wording.ts";
import { resources } from "../../support/read-file.ts";

const labels = new Labels(
  resources.find(({ noun }) => noun === "invoice"),
  [{ key: "sqm", type: "number", label: "Floor area" }],
);

test("no message of an importer keeps a flag or a field's name", () => {
  const handlers = new URL("../../../handlers/", import.meta.url);
  const messages = readdirSync(handlers, { recursive: true })
    .filter((path) => /(?:^|\/)imports\/(?!commands|pages).*\.ts$/.test(path))
    .flatMap((path) => readFileSync(new URL(path, handlers), "utf8").split("\n"))
    .filter((line) => !/^\s*(?:\/[/*]|\*)/.test(line))
    .flatMap((line) => [...line.replace(/\$\{quoted\([^}]*\}/g, '"A"').matchAll(/(["'`])((?:(?!\1).)*)\1/g)])
    .map(([, , text]) => text.replace(/\$\{[^}]*\}/g, "name"))
    .filter((text) => /--[a-z]|[Mm]ap (?:it|the column) to/.test(text));
  expect(messages.length).toBeGreaterThan(25);
  expect(
    messages.map((text) => inPlainWords(text, labels)).filter((text) => /--|\w_\w|locale/.test(text)),
  ).toEqual([]);
});

test.each([
  [
    'No column holds invoice_number. Name one with --map "Column=invoice_number". The file\'s columns are "A".',
    "No column holds Invoice number. Choose the column that does.",
  ],
  [
    'No column is known to hold the total. If "net_sum" does, map it to total_cents with --map, and otherwise leave it out.',
    'No column is known to hold the total. If "net_sum" does, choose Total for it, and otherwise leave it out.',
  ],
  [
    '"use --overwrite \\"total_cents\\"" is not an amount.',
    '"use --overwrite \\"total_cents\\"" is not an amount.',
  ],
  ["properties.sqm is required, as a number.", "Floor area is required, as a number."],
  [
    "No column holds sqm, so the file can only update records.",
    "No column holds Floor area, so the file can only update records.",
  ],
  [
    'This row, for "A", seems to be a different record, but "B" (record 0198a3c4-7b2e-7c1d-9f60-3e5a8d1b2c47) has the same invoice_number. Change one of them or, if they are the same, use --overwrite.',
    'This row, for "A", seems to be a different record, but "B" has the same Invoice number. Change one of them or, if they are the same, tick “Trust the file”.',
  ],
  [
    "Rows that stay: 1 (line 2: status and details.postal_code).",
    "Rows that stay: 1 (line 2: Status and Postal code).",
  ],
  [
    "It differs from line 2, which has the same invoice number.",
    "It differs from line 2, which has the same invoice number.",
  ],
  [
    "Raising what is paid of an invoice takes the scope finance.payments.write.",
    "Raising what is paid of an invoice takes a right that you lack.",
  ],
  ['"to_do" is not todo, in_progress or done.', '"to_do" is not todo, in progress or done.'],
  ["customer_name must be a string that matches ^[A-Z]+$.", "Customer name must be text of the right form."],
])("%s", (message, plain) => {
  expect(inPlainWords(message, labels)).toBe(plain);
});

test("a flag in the file's own text asks for no option", () => {
  expect(optionAskedBy('The column "--sheet" has only types such as "--locale".')).toBeUndefined();
});
