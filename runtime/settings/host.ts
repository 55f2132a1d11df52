export const isEveryAddress = (host: string) => host === "0.0.0.0" || host === "::";

/** The host that a server listens on, as a client on this machine writes it in a URL. */
export function hostInUrl(host: string): string {
  if (isEveryAddress(host)) return "localhost";
  return host.includes(":") ? `[${host}]` : host;
}
