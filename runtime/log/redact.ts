export function withoutTokens(text: string): string {
  return text.replace(/svc_sk_\w+/g, "svc_sk_[redacted]");
}
