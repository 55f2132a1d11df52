export { ZIP_LIMITS, type ZipEntry, type ZipLimits, zipEntries } from "./directory.ts";
export { unzipped, unzippedChunks } from "./unzip.ts";
export { withContent, zipOf } from "./write.ts";
