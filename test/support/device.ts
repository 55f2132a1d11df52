/** The scopes that a device's consent page offers. */
export const offeredOn = ({ html }) =>
  [...html.matchAll(/name="scopes" value="([^"]+)"/g)].map(([, scope]) => scope);

/** Presses `approve` or `deny` on that page, by default with every scope left ticked. */
export function decide(browser, page, decision, scopes = offeredOn(page), more = {}) {
  const hidden = [...page.html.matchAll(/type="hidden" name="(\w+)" value="([^"]*)"/g)];
  const fields = Object.fromEntries(hidden.map(([, name, value]) => [name, value]));
  return browser.post("/app/device", { ...fields, decision, scopes, ...more });
}
