import { aboutHiddenArtifacts } from "../access/cards.ts";
import { expireArtifact } from "./expire.ts";
import { extractText, recogniseText, transcribeRecording } from "./extract-text.ts";
import { forgetUpload } from "./forget-upload.ts";
import { scanUpload } from "./scan-upload.ts";

export const jobs = [
  expireArtifact,
  extractText,
  recogniseText,
  transcribeRecording,
  scanUpload,
  forgetUpload,
];

export const cardGuards = [aboutHiddenArtifacts];

export { histories } from "../history/index.ts";
