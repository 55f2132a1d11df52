import { randomUUID } from "node:crypto";
import { dataOf } from "../../runtime/core/call.ts";
import { invoke } from "../../runtime/core/invoke.ts";
import { memberCaller } from "../../runtime/identity/authenticate.ts";
import { startSession } from "../../runtime/identity/sessions.ts";

const ENTITIES = { "&amp;": "&", "&lt;": "<", "&gt;": ">", "&quot;": '"', "&#39;": "'" };

/** What a person would read on a page. */
export function textOf(html) {
  const main = /<main[\s\S]*<\/main>/.exec(html)?.[0] ?? html;
  return main
    .replace(/<[^>]*>/g, " ")
    .replace(/&\w+;|&#39;/g, (entity) => ENTITIES[entity] ?? entity)
    .replace(/\s+/g, " ")
    .trim();
}

/** A browser without JavaScript: it keeps cookies and follows redirects. Paths are under `base`. */
export function plainBrowser(base, cookies = new Map()) {
  async function open(path, init = {}) {
    const url = new URL(/^(?:https?:|\/app\b)/.test(path) ? path : base + path, base);
    const cookie = [...cookies].map(([name, value]) => `${name}=${value}`).join("; ");
    const response = await fetch(url, { ...init, redirect: "manual", headers: { cookie, ...init.headers } });
    for (const line of response.headers.getSetCookie()) {
      const [, name, value] = /^([^=]+)=([^;]*)/.exec(line);
      if (value) cookies.set(name, value);
      else cookies.delete(name);
    }
    const html = await response.text();
    if (response.status === 303) return open(new URL(response.headers.get("location"), url).href);
    return { status: response.status, headers: response.headers, url: url.href, html, text: textOf(html) };
  }

  /** Posts exactly these fields. An array is a field given several times. */
  function post(path, fields, headers) {
    const pairs = Object.entries(fields).flatMap(([name, value]) => [value].flat().map((one) => [name, one]));
    return open(path, { method: "POST", body: new URLSearchParams(pairs), headers });
  }

  const csrf = async () => /name="_csrf" value="([^"]+)"/.exec((await open("")).html)?.[1];

  /** Submits one of a page's actions, as its form would. */
  const act = async (path, action, fields = {}) =>
    post(path, { _csrf: await csrf(), _action: action, ...fields });
  return { open, post, act, csrf, cookies };
}

/** A member, by default the owner, signed in to a workspace's console. */
export async function consoleOf(server, workspace, email = workspace.email) {
  const token = await startSession(server.services.database, { email });
  return plainBrowser(`${server.url}/app/${workspace.org}`, new Map([["svc_session", token]]));
}

/** Calls a tool as a page would, and gives its `data`. */
export async function callInConsole(server, workspace, email, tool, input) {
  const caller = await memberCaller(server.services.database, "console", workspace.org, email);
  const readInput = () => JSON.parse(JSON.stringify(input));
  return dataOf(await invoke(server.services, { caller, tool, requestId: randomUUID(), readInput }));
}
