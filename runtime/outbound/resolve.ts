import type { LookupAddress } from "node:dns";
import { lookup, Resolver } from "node:dns/promises";
import type { LookupFunction } from "node:net";
import { isPublicAddress } from "./addresses.ts";
import { HOW_TO_ALLOW, type OutboundPolicy } from "./url.ts";

export type Resolve = (hostname: string) => Promise<LookupAddress[]>;

export class PrivateAddressError extends Error {
  override name = "PrivateAddressError";

  /** The address is left out, since it would tell a workspace about the operator's network. */
  constructor(hostname: string) {
    super(`${hostname} leads to a private or reserved address. ${HOW_TO_ALLOW}`);
  }
}

const underWay = new Map<string, Promise<LookupAddress[]>>();

/** Look-ups run on a few threads and cannot be cancelled, so a slow name gets only one of them. */
const resolveBySystem: Resolve = (hostname) => {
  const answer =
    underWay.get(hostname) ?? lookup(hostname, { all: true }).finally(() => underWay.delete(hostname));
  underWay.set(hostname, answer);
  return answer;
};

/** Asks DNS directly, which takes no thread, so no number of slow names holds up another. */
export function dnsResolver(servers?: string[]): Resolve {
  const resolver = new Resolver({ timeout: 2500, tries: 2 });
  if (servers) resolver.setServers(servers);
  return async (hostname) => {
    const answers = await Promise.allSettled([resolver.resolve4(hostname), resolver.resolve6(hostname)]);
    return answers.flatMap((answer, index) =>
      answer.status === "fulfilled"
        ? answer.value.map((address) => ({ address, family: index === 0 ? 4 : 6 }))
        : [],
    );
  };
}

let resolveByDns: Resolve | undefined;

/** Only the system knows a private network's own names, from its hosts file and search domains. */
function resolverFor({ allowPrivateUrls }: OutboundPolicy): Resolve {
  if (allowPrivateUrls) return resolveBySystem;
  resolveByDns ??= dnsResolver();
  return (hostname) => (hostname.includes(".") ? (resolveByDns as Resolve) : resolveBySystem)(hostname);
}

/** The socket connects to the very addresses that were checked, so a name cannot change in between. */
export function guardedLookup(policy: OutboundPolicy, resolve = resolverFor(policy)): LookupFunction {
  return (hostname, { all }, done) => {
    resolve(hostname).then(
      (found) => {
        const [first] = found;
        if (!first) done(new Error(`${hostname} has no address.`), []);
        else if (!policy.allowPrivateUrls && !found.every(({ address }) => isPublicAddress(address)))
          done(new PrivateAddressError(hostname), []);
        else if (all) done(null, found);
        else done(null, first.address, first.family);
      },
      (error) => done(error, []),
    );
  };
}
