/** Every route starts with `/v1`, so a URL that ends in it means the same server. */
export function baseUrlOf(url: string): string {
  if (!/^https?:\/\/[^/?#@]+(?:\/[^?#]*)?$/i.test(url) || !URL.canParse(url))
    throw new TypeError("The URL must look like https://svc.example.com, with no password or query.");
  return url.replace(/(?:\/v1)?\/*$/, "");
}
