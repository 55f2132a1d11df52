import { toolsPlugin } from "./tools-plugin.js";

const search = document.getElementById("search");
const token = document.getElementById("token");
const status = document.getElementById("status");

/** The page shows each request as a curl command, so the real token goes in only as the request leaves. */
function withToken(request) {
  request.headers.Authorization = "Bearer YOUR_TOKEN";
  request.userFetch = (url, init) => {
    const secret = token.value.trim().replace(/^Bearer\s+/i, "");
    return fetch(url, { ...init, headers: { ...init.headers, Authorization: `Bearer ${secret}` } });
  };
  return request;
}

/** Swagger UI would list an untitled example under its key, and repeat a description that is all summary. */
function tidy(operation) {
  const examples = operation.requestBody?.content["application/json"].examples ?? {};
  for (const [index, example] of Object.values(examples).entries())
    example.summary ??= `Example ${index + 1}`;
  if (operation.description === operation.summary) delete operation.description;
}

function searchFor(phrase) {
  search.value = phrase;
  search.dispatchEvent(new Event("input"));
}

async function start() {
  status.textContent = "Loading…";
  const response = await fetch("v1/openapi.json");
  if (!response.ok) throw new Error(`HTTP ${response.status}`);
  const spec = await response.json();
  const operations = Object.values(spec.paths).flatMap(Object.values);
  operations.forEach(tidy);
  const linked = operations.find(({ tags, operationId }) => location.hash === `#/${tags[0]}/${operationId}`);
  document.title = `${spec.info.title} API reference`;

  const ui = SwaggerUIBundle({
    domNode: document.getElementById("reference"),
    spec: { ...spec, servers: [{ url: new URL(".", location.href).href.replace(/\/$/, "") }] },
    plugins: [(system) => toolsPlugin(system, searchFor)],
    layout: "ReferenceLayout",
    deepLinking: true,
    filter: true,
    tryItOutEnabled: true,
    displayRequestDuration: true,
    defaultModelsExpandDepth: 0,
    tagsSorter: "alpha",
    validatorUrl: null,
    requestInterceptor: withToken,
  });
  search.addEventListener("input", () => {
    ui.layoutActions.updateFilter(search.value.trim());
    scrollTo(0, 0);
  });
  // Typed before the contract arrived.
  if (search.value) searchFor(search.value);
  // In a long list, Swagger UI does not find its way to a linked tool.
  else if (linked) searchFor(linked.operationId);
}

start().catch((error) => {
  status.textContent = `The contract could not be loaded (${error.message}). Reload to try again.`;
});
