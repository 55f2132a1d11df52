import { expect, test } from "vitest";
import { ASSETS } from "../../../runtime/doors/docs/routes.ts";
import { useServer } from "../../support/server.ts";

const server = useServer();

function expectBothHeaders({ headers }) {
  expect(headers.get("x-svc-request-id")).toMatch(/^[0-9a-f-]{36}$/);
  expect(headers.get("x-svc-api-version")).toBe(server.services.catalog.version);
}

test.each(Object.keys(ASSETS))(
  "%s is served without a token, compressed on request, and revalidated",
  async (path) => {
    const get = (headers) => fetch(server.url + path, { headers });
    const [zipped, plain] = [
      await get({ "accept-encoding": "gzip" }),
      await get({ "accept-encoding": "gzip;q=0" }),
    ];
    const unchanged = await get({ "if-none-match": plain.headers.get("etag") });
    expect([zipped, plain, unchanged].map(({ status }) => status)).toEqual([200, 200, 304]);
    expect([zipped, plain].map(({ headers }) => headers.get("content-encoding"))).toEqual(["gzip", null]);
    expect(await zipped.text()).toBe(await plain.text());
    for (const response of [zipped, plain, unchanged]) expectBothHeaders(response);
  },
);

test("the page's policy allows no other origin, and nothing inline", async () => {
  const { headers } = await fetch(`${server.url}/docs`);
  const policy = headers.get("content-security-policy");
  expect(headers.get("content-type")).toBe("text/html; charset=utf-8");
  expect(policy).toContain("default-src 'none'");
  expect(policy).toContain("frame-ancestors 'none'");
  const sources = policy.split("; ").flatMap((directive) => directive.split(" ").slice(1));
  expect(new Set(sources)).toEqual(new Set(["'none'", "'self'", "data:"]));
});

test("a trailing slash leads to the page", async () => {
  expectBothHeaders(await fetch(`${server.url}/docs/`, { redirect: "manual" }));
  expect((await fetch(`${server.url}/docs/`)).url).toBe(`${server.url}/docs`);
});

test.each(["index.html", "oauth2-redirect.html", "swagger-ui.css.map", "package.json", "..%2Fassets.ts"])(
  "/docs/%s is not served",
  async (name) => {
    const response = await fetch(`${server.url}/docs/${name}`);
    expect([response.status, (await response.json()).error.code]).toEqual([404, "NOT_FOUND"]);
    expectBothHeaders(response);
  },
);
