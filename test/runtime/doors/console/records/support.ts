import { consoleOf } from "../../../../support/console.ts";
import { linksOn, submit } from "../../../../support/forms.ts";

export const INVOICE = { invoice_number: "N-1", customer_name: "Oak", currency: "EUR", total_cents: 90_000 };

/** A new workspace, with its owner in the console. */
export async function signedIn(server) {
  const workspace = await server.workspace();
  const browser = await consoleOf(server, workspace);
  return {
    ...workspace,
    browser,
    open: browser.open,
    follow: (page, label) => browser.open(linksOn(page, label)[0]),
    save: (page, typed) => submit(browser, page, typed, "save"),
  };
}

const plain = (markup) => markup.replaceAll("&quot;", '"').replaceAll("&#39;", "'");

/** By control, the error that stands beside it. */
export const errorsOn = ({ html }) =>
  Object.fromEntries(
    [...html.matchAll(/ name="([^"]+)"[^>]* aria-invalid[\s\S]*?<span class="error">([^<]*)/g)].map(
      ([, name, error]) => [name, plain(error)],
    ),
  );

/** By label, the value of each radio button. */
export const candidatesOn = ({ html }) =>
  Object.fromEntries(
    [...html.matchAll(/type="radio" name="[^"]+" value="([^"]+)"[^>]*>\s*<span>([^<]*)/g)].map(
      ([, value, label]) => [plain(label), value],
    ),
  );

/** What the first cell of each row says. */
export const namesOn = ({ html }) =>
  [...html.matchAll(/class="record-link"[^>]*>(?:<[^>]*>)?([^<]*)/g)].map(([, name]) => plain(name));

/** So many clients that no menu holds them, made in one call. */
export const addClients = ({ ok }, names) =>
  ok("crm_upsert_clients", { rows: names.map((name, at) => ({ external_id: `${name} ${at}`, name })) });
