export {
  hasKnownMethod,
  isEncrypted,
  ZIP_LIMITS,
  type ZipEntry,
  type ZipLimits,
  type ZipRecord,
  zipEntries,
  zipRecords,
} from "./directory.ts";
export { uncheckedChunks, unzipped, unzippedChunks } from "./unzip.ts";
export { withContent, zipOf } from "./write.ts";
