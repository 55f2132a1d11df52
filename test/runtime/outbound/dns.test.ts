import { createSocket } from "node:dgram";
import { expect, onTestFinished, test } from "vitest";
import { dnsResolver } from "../../../runtime/outbound/resolve.ts";

/** A DNS server on loopback. It gives every name one IPv4 address, except that it never answers for `slow`. */
async function startDns() {
  const socket = createSocket("udp4").on("message", (query, { port, address }) => {
    if (query.includes("slow")) return;
    const questionEnd = query.indexOf(0, 12) + 5;
    const wantsIpv4 = query.readUInt16BE(questionEnd - 4) === 1;
    const header = [0x81, 0x80, 0, 1, 0, wantsIpv4 ? 1 : 0, 0, 0, 0, 0];
    const record = wantsIpv4 ? [0xc0, 12, 0, 1, 0, 1, 0, 0, 0, 0, 0, 4, 127, 0, 0, 9] : [];
    socket.send(
      [query.subarray(0, 2), Buffer.from(header), query.subarray(12, questionEnd), Buffer.from(record)],
      port,
      address,
    );
  });
  await new Promise((resolve) => socket.bind(0, "127.0.0.1", resolve));
  onTestFinished(() => void socket.close());
  return `127.0.0.1:${socket.address().port}`;
}

test("names whose DNS never answers hold up no other name", async () => {
  const resolve = dnsResolver([await startDns()]);
  const slow = Array.from({ length: 20 }, (_, index) => resolve(`slow${index}.example.com`));
  expect(await Promise.race([...slow, resolve("quick.example.com")])).toEqual([
    { address: "127.0.0.9", family: 4 },
  ]);
});
