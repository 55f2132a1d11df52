import { badge, type Content, empty, html, panel } from "svc/console";
import type { Visit } from "../../../../generated/handlers.ts";
import type { CanonicalPayload, FormField, PresentationSlide } from "../../../../generated/types.ts";
import { prose } from "./blocks.ts";
import { stretchOf } from "./paging.ts";
import { workbook } from "./sheets.ts";

const BLOCKS_A_PAGE = 250;
const PANELS_A_PAGE = 50;

/** A document, workbook, presentation or form, to read. */
export function structured(page: Visit, { blocks, sheets, slides, fields }: CanonicalPayload): Content {
  if (sheets) return workbook(page, sheets);
  if (slides?.length) {
    const { start, end, links } = stretchOf(page, "slide", slides.length, PANELS_A_PAGE);
    const shown = slides.slice(start, end).map((one, index) => slide(one, start + index + 1));
    return [html`<div class="columns wide">${shown}</div>`, links];
  }
  if (fields?.length) {
    const { start, end, links } = stretchOf(page, "field", fields.length, PANELS_A_PAGE);
    return [panel(undefined, html`<ul class="lines">${fields.slice(start, end).map(field)}</ul>`), links];
  }
  if (!blocks?.length) return empty("There is nothing in it yet.");
  const { start, end, links } = stretchOf(page, "block", blocks.length, BLOCKS_A_PAGE);
  return [panel(undefined, prose(blocks.slice(start, end))), links];
}

function slide({ title, subtitle, bullets = [], notes }: PresentationSlide, number: number): Content {
  return panel(
    undefined,
    html`<div class="prose" dir="auto">${[
      html`<p class="hint">Slide ${number}</p>`,
      title && html`<h2>${title}</h2>`,
      subtitle && html`<p class="muted">${subtitle}</p>`,
      bullets.length > 0 && html`<ul>${bullets.map((bullet) => html`<li>${bullet}</li>`)}</ul>`,
      notes && html`<blockquote>Notes: ${notes}</blockquote>`,
    ]}</div>`,
  );
}

function field({ type, label, help, required, options }: FormField): Content {
  const notes = [help, options?.join(" · ")].map((note) => note && html`<span class="hint">${note}</span>`);
  return html`<li><span>${label}${required && html` <span class="required">required</span>`}${notes}</span>${badge(type)}</li>`;
}
