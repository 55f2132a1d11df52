const ENTITIES = { "&amp;": "&", "&lt;": "<", "&gt;": ">", "&quot;": '"', "&#39;": "'" };
const decode = (text) => text.replace(/&\w+;|&#39;/g, (entity) => ENTITIES[entity] ?? entity);
const attribute = (tag, name) => decode(new RegExp(` ${name}="([^"]*)"`).exec(tag)?.[1] ?? "");

/** The first posting form in a page's main part, or the first for `action`: where it goes, and what a browser would send untouched. */
export function formOn({ html }, action = undefined) {
  const form = html
    .slice(html.indexOf("<main"))
    .match(/<form method="post"[\s\S]*?<\/form>/g)
    .find((one) => action === undefined || one.includes(`name="_action" value="${action}"`));
  const fields = {};
  for (const [tag] of form.matchAll(/<input [^>]*>/g)) {
    const [name, value] = [attribute(tag, "name"), attribute(tag, "value")];
    if (!["checkbox", "radio"].includes(attribute(tag, "type"))) fields[name] = value;
    else if (tag.endsWith(" checked>")) fields[name] = [...(fields[name] ?? []), value];
  }
  for (const [, tag, text] of form.matchAll(/(<textarea [^>]*>)\n([^<]*)/g))
    fields[attribute(tag, "name")] = decode(text);
  for (const [, tag, options] of form.matchAll(/(<select [^>]*>)([\s\S]*?)<\/select>/g))
    fields[attribute(tag, "name")] = attribute(
      (/<option [^>]* selected>/.exec(options) ?? [options])[0],
      "value",
    );
  return { action: attribute(form, "action"), fields };
}

/** Submits a page's form, with `typed` in place of what it holds. */
export function submit(browser, page, typed = {}, which = undefined) {
  const { action, fields } = formOn(page, which);
  return browser.post(action, { ...fields, ...typed });
}

/** Where each link with this text leads. */
export function linksOn({ html }, label) {
  return [...html.matchAll(/(<a [^>]*>)([^<]*)/g)]
    .filter(([, , text]) => label === undefined || text === label)
    .map(([, tag]) => attribute(tag, "href"));
}
