import { expireArtifact } from "./expire.ts";
import { scanUpload } from "./scan-upload.ts";

export const jobs = [expireArtifact, scanUpload];
