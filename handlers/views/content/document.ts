import { html } from "svc/console";

/** It is the first thing in the document, so that the sandbox holds wherever the HTML is opened. */
const POLICY = "default-src 'none'; style-src 'unsafe-inline'; form-action 'none'; base-uri 'none'";

/** Every view starts from these. They are terse because each answer carries them within its clamp. */
const BASE_STYLES = [
  ":root{color-scheme:light dark;--page:#fff;--soft:#f3f5f8;--line:#dde1e7;--text:#1a1f28;--muted:#586273;--info:#2450c8;--good:#11683a;--warn:#7d4e00;--bad:#b0221c}",
  "@media(prefers-color-scheme:dark){:root{--page:#181c23;--soft:#21262f;--line:#2d343f;--text:#e6e9ee;--muted:#9ba5b5;--info:#8aabff;--good:#74d69f;--warn:#efc168;--bad:#ff9a92}}",
  "body{margin:0;padding:1.25rem;background:var(--page);color:var(--text);font:14px/1.45 system-ui,sans-serif;overflow-wrap:break-word}",
  "h1{margin:0 0 1rem;font-size:1.3rem}h2{margin:1.75rem 0 .4rem;font-size:1rem}",
  "dl{display:grid;grid-template-columns:repeat(auto-fit,minmax(7rem,1fr));gap:.75rem;margin:0}",
  "dl div{padding:.75rem 1rem;border-radius:8px;background:var(--soft)}dd{margin:0;font-size:1.7rem;font-weight:650}",
  "dt,th,small,footer{color:var(--muted);font-size:.8rem}small{display:block}footer{margin-top:1.75rem}",
  "section{overflow-x:auto}table{width:100%;border-collapse:collapse}",
  "th,td{padding:.45rem 1.2rem .45rem 0;border-bottom:1px solid var(--line);text-align:left}",
  ".n{text-align:right;white-space:nowrap;font-variant-numeric:tabular-nums}time{white-space:nowrap}",
  "mark{padding:.1rem .55rem;border-radius:1rem;background:color-mix(in srgb,currentColor 14%,transparent);color:var(--muted);font-size:.8rem;font-weight:600;white-space:nowrap}",
  ".info{color:var(--info)}.good{color:var(--good)}.warn{color:var(--warn)}.bad{color:var(--bad)}",
  "td:has(progress){white-space:nowrap}progress{width:5rem;height:.45rem;margin-right:.5rem;appearance:none;border:0;border-radius:1rem;background:var(--line);overflow:hidden;vertical-align:middle}",
  "::-webkit-progress-bar{background:var(--line)}::-webkit-progress-value{background:var(--info)}::-moz-progress-bar{background:var(--info)}",
].join("");

/** The stored form of every view. `body` and `styles` are the template's, or have been sanitised. */
export function viewDocument(title: string, body: string, styles = ""): string {
  return [
    `<!doctype html><html><head><meta http-equiv="Content-Security-Policy" content="${POLICY}">`,
    "<meta charset=utf-8><meta name=viewport content='width=device-width'>",
    `${html`<title>${title}</title>`}<style>${BASE_STYLES}${styles}</style></head><body>${body}</body></html>`,
  ].join("");
}
