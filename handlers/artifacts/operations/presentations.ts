import type { PresentationSlide } from "../../../generated/types.ts";
import type { OperationOf } from "./operation.ts";
import { Parts } from "./parts.ts";
import { Replacement } from "./replacement.ts";

export function editSlides(
  all: PresentationSlide[],
  { type, input }: OperationOf<"slide">,
): PresentationSlide[] {
  const slides = new Parts("slide", all);
  switch (type) {
    case "slide.insert_slide":
      return slides.insert(input.slide, input.after_id);
    case "slide.replace_slide":
      return slides.replace(input.slide_id, input.slide);
    case "slide.delete_slide":
      return slides.delete(input.slide_id);
    case "slide.move_slide":
      return slides.move(input.slide_id, input.after_id);
    case "slide.replace_text": {
      const replacement = new Replacement(input);
      const changed = slides.change(input.slide_id, ({ id, title, subtitle, bullets, notes }) => ({
        id,
        ...(title !== undefined && { title: replacement.inText(title) }),
        ...(subtitle !== undefined && { subtitle: replacement.inText(subtitle) }),
        ...(bullets && { bullets: bullets.map((bullet) => replacement.inText(bullet)) }),
        ...(notes !== undefined && { notes: replacement.inText(notes) }),
      }));
      replacement.assertMade();
      return changed;
    }
  }
}
