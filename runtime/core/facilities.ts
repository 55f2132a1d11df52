import type { Facilities } from "./handler.ts";
import type { Services } from "./services.ts";

export function facilitiesOf({ secrets, publicUrl, allowPrivateUrls, sendMail }: Services): Facilities {
  return { secrets, settings: { publicUrl, allowPrivateUrls }, sendMail };
}
