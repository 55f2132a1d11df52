import type { Facilities } from "./handler.ts";
import type { Services } from "./services.ts";

export function facilitiesOf({
  secrets,
  sendMail,
  publicUrl,
  allowPrivateUrls,
  model,
  transcription,
}: Services): Facilities {
  return { secrets, sendMail, settings: { publicUrl, allowPrivateUrls, model, transcription } };
}
