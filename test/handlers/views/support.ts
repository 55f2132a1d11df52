import { expect } from "vitest";
import { settled } from "../../support/cards.ts";
import { callInConsole } from "../../support/console.ts";

export const create = async (caller, data_scope, input = {}, options = {}) =>
  (await caller.ok("artifact_create_view", { prompt: "Show it.", data_scope, ...input }, options)).view;

export const get = async (caller, { id }, version) =>
  (await caller.ok("artifact_get_view", { id, version })).view;

export const regenerate = (caller, { id }, shipments) =>
  caller.ok("artifact_regenerate_view", { id, shipments });

export const propose = async (caller, { id }) =>
  (await caller.ok("artifact_propose_view_publish", { id })).approval;

/** Approves as the owner, on a server without a worker, and gives the card once it has run. */
export async function decide(server, workspace, card) {
  await callInConsole(server, workspace, workspace.email, "approval_decide", {
    approval_id: card.id,
    decision: "approved",
  });
  await server.runJobs(workspace, "svc.execute_card");
  return settled(workspace, card);
}

export async function publish(server, workspace, view) {
  expect((await decide(server, workspace, await propose(workspace, view))).state).toBe("executed");
}

/** Ways for a page to run, fetch, send or leave, each aimed at `url`. The words "Kept" are all that should show. */
export const hostileHtml = (url) => `<!doctype html><html><head>
<meta http-equiv="Content-Security-Policy" content="default-src *"><meta http-equiv="refresh" content="0;url=${url}/refresh">
<base href="${url}/"><link rel="stylesheet" href="${url}/link"><link rel="prefetch" href="${url}/prefetch"><link rel="preconnect" href="${url}">
<style>@import "${url}/import"; @import url(${url}/import-url); @\\69mport "${url}/escaped-import";
@font-face { font-family: f; src: url(${url}/font) }
h1 { color: rgb(1, 2, 3); background: url(${url}/background); font-family: f }
p { background: u\\72l(${url}/escaped); cursor: URL("${url}/cursor"), auto; --image: url(${url}/variable) }
li { background-image: image-set("${url}/image-set" 1x); list-style: var(--none, url(${url}/fallback)) }
@media screen { div { & p { border-image: -webkit-image-set("${url}/nested" 1x) } } }
p::after { content: "\\3c/style\\3e\\3cimg src=${url}/breakout\\3e" }
</style><script src="${url}/script"></script></head>
<body onload="fetch('${url}/onload')" background="${url}/body"><h1>Kept</h1>
<script>document.title = "ran"; fetch("${url}/fetch"); top.location = "${url}/top"</script>
<img src="${url}/img" srcset="${url}/srcset 1x" onerror="fetch('${url}/onerror')"><video poster="${url}/poster" src="${url}/video" autoplay></video>
<iframe src="${url}/iframe" srcdoc="<img src=${url}/srcdoc>"></iframe><object data="${url}/object"></object><embed src="${url}/embed">
<form action="${url}/form"><input name="password" autofocus onfocus="fetch('${url}/focus')"><input type="image" src="${url}/input"><button formaction="${url}/button">Kept</button></form>
<div><p style="color: rgb(4, 5, 6); background: url('${url}/attribute')"><a href="${url}/a" ping="${url}/ping">Kept</a> <a href="javascript:fetch('${url}/js')">Kept</a></p></div>
<table background="${url}/table"><tr><td onclick="fetch('${url}/click')">Kept</td></tr></table><ul><li>Kept</li></ul>
<svg onload="fetch('${url}/svg')"><image href="${url}/svg-image"/><use href="${url}/use#a"/><a><set attributeName="href" to="${url}/set"/></a><style>*{fill:url(${url}/fill)}</style><foreignObject><img src="${url}/foreign"></foreignObject></svg>
<math><mtext><table><mglyph><style><!--</style><img title="--&gt;&lt;img src=${url}/mutation&gt;"></table></mtext></math>
<noscript><p title="</noscript><img src=${url}/noscript>"></p></noscript><template shadowrootmode="open"><img src="${url}/template"></template>
<!-- <img src="${url}/comment"> --></body></html>`;
