import type { Facilities } from "./handler.ts";
import type { Services } from "./services.ts";

export function facilitiesOf({
  secrets,
  sendMail,
  publicUrl,
  allowPrivateUrls,
  clamdUrl,
  model,
  transcription,
}: Services): Facilities {
  return { secrets, sendMail, settings: { publicUrl, allowPrivateUrls, clamdUrl, model, transcription } };
}
