import type { SettingName } from "./declared.ts";
import { environmentOf, refuse } from "./environment.ts";

export interface S3Settings {
  /** The bucket and the prefix. An object's URL is this and its key. */
  url: string;
  region: string;
  accessKeyId: string;
  secretAccessKey: string;
  sessionToken?: string;
}

const BASE_URL = /^https?:\/\/[^/?#@]+(?:\/[^?#]*)?$/;

export function readS3Settings(env: NodeJS.ProcessEnv): S3Settings | undefined {
  const { read, url } = environmentOf(env);
  const bucket = read("SVC_S3_BUCKET");
  const endpoint = url("SVC_S3_ENDPOINT", BASE_URL, "a URL such as https://s3.example.com")?.replace(
    /\/+$/,
    "",
  );
  if (bucket === undefined) {
    // Files would go to this machine's disk, with nobody the wiser.
    const isHalfSet = endpoint ?? read("SVC_S3_ACCESS_KEY_ID");
    return isHalfSet ? refuse("SVC_S3_BUCKET", "set when other SVC_S3_ settings are") : undefined;
  }
  if (!/^\w[\w.-]*$/.test(bucket)) refuse("SVC_S3_BUCKET", "a bucket's name alone, such as svc-files");
  const region = read("SVC_S3_REGION");
  if (!/^[\w-]+$/.test(region)) refuse("SVC_S3_REGION", "a region's name, such as eu-west-2");
  const folders = (read("SVC_S3_PREFIX") ?? "").split("/").filter(Boolean);
  if (!folders.every((folder) => /^[\w-][\w.-]*$/.test(folder)))
    refuse("SVC_S3_PREFIX", "a path of letters, digits, dots and dashes, such as svc/production");

  // A certificate for *.s3.… does not cover a bucket with dots in its name.
  const pathStyle = read("SVC_S3_PATH_STYLE") ?? (endpoint || bucket.includes(".") ? "1" : "0");
  const domain = region.startsWith("cn-") ? "amazonaws.com.cn" : "amazonaws.com";
  const service = endpoint ?? `https://s3.${region}.${domain}`;
  const root = pathStyle === "1" ? `${service}/${bucket}` : service.replace("://", `://${bucket}.`);
  if (!["0", "1"].includes(pathStyle) || !URL.canParse(root))
    refuse("SVC_S3_PATH_STYLE", "0 or 1, and 1 if the endpoint is an IP address");

  const required = (name: SettingName) => read(name) ?? refuse(name, "set when SVC_S3_BUCKET is");
  return {
    url: [root, ...folders, ""].join("/"),
    region,
    accessKeyId: required("SVC_S3_ACCESS_KEY_ID"),
    secretAccessKey: required("SVC_S3_SECRET_ACCESS_KEY"),
    sessionToken: read("SVC_S3_SESSION_TOKEN"),
  };
}
