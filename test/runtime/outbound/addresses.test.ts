// Pure functions only: nothing here opens a connection or looks up a name.
import { expect, test } from "vitest";
import { isPublicAddress } from "../../../runtime/outbound/addresses.ts";
import { problemWithUrl } from "../../../runtime/outbound/url.ts";

const words = (text) => text.trim().split(/\s+/);

test("special addresses are not public", () => {
  const special = words(`
    0.0.0.0 0.1.2.3 10.255.255.255 100.64.0.0 100.127.255.255 127.0.0.1 127.255.0.9 169.254.0.1 172.16.0.0
    172.31.255.255 192.0.0.8 192.0.2.1 192.88.99.1 192.168.1.1 198.19.0.1 198.51.100.1 203.0.113.1 224.0.0.1
    240.0.0.1 255.255.255.255
    :: ::1 ::127.0.0.1 ::ffff:127.0.0.1 ::ffff:a00:1 0:0:0:0:0:FFFF:C0A8:101 ::ffff:0:a00:1 ::ffff:0:0
    64:ff9b::10.0.0.1 64:ff9b::7f00:1 64:ff9b:: 64:ff9b::1 64:ff9b:1::1 100::1 2001::1 2001:db8::1 2002:7f00:1::
    3fff::1 fc00::1 fd12::1 fe80::1 fe80::1%eth0 fec0::1 ff02::1 name 1.2.3`);
  expect(special.filter(isPublicAddress)).toEqual([]);
});

test("their neighbours are", () => {
  const ordinary = words(`
    9.255.255.255 11.0.0.0 100.63.255.255 100.128.0.0 128.0.0.0 172.15.255.255 172.32.0.0 192.169.0.0
    223.255.255.255 ::ffff:11.0.0.1 64:ff9b::b00:1 64:ff9b::b00:0 2001:200::1 2a00::1`);
  expect(ordinary.filter((address) => !isPublicAddress(address))).toEqual([]);
});

test.each(
  words(
    "localhost LOCALHOST. a.localhost db.internal 127.1 0x7f.1 2130706433 10.0.0.1 [::1] [::ffff:127.0.0.1]",
  ),
)("a URL on %s may be stored only if private ones are allowed", (host) => {
  expect(problemWithUrl(`http://${host}/`, { allowPrivateUrls: false })).toContain("SVC_ALLOW_PRIVATE_URLS");
  expect(problemWithUrl(`http://${host}/`, { allowPrivateUrls: true })).toBeUndefined();
});

test.each(words("example.com/hook ftp://example.com file:///hook https:// https://me:word@example.com"))(
  "%s may never be stored",
  (url) => expect(problemWithUrl(url, { allowPrivateUrls: true })).toMatch(/^must/),
);

test("an ordinary URL may", () => {
  expect(
    problemWithUrl("https://internal.example.com:8443/a?b", { allowPrivateUrls: false }),
  ).toBeUndefined();
});
