import type * as OpenApiTypeScript from "openapi-typescript";
import { isRecord } from "../../runtime/contract/schema.ts";
import { requirePackage } from "../require.ts";

type Library = typeof OpenApiTypeScript;

/**
 * openapi-typescript's transform alone. Its entry point first loads a linter and a bundler and runs both, which a
 * checked document without outside references does not need. A test holds the two to the same output.
 */
export function toTypeScript(document: object): string {
  const transform: Library["transformSchema"] = requirePackage("openapi-typescript/dist/transform/index.cjs");
  const { astToString }: Library = requirePackage("openapi-typescript/dist/lib/ts.cjs");
  const { resolveRef }: Library = requirePackage("openapi-typescript/dist/lib/utils.cjs");

  const source = withoutDiscriminators(document);
  const context: Partial<OpenApiTypeScript.GlobalContext> = {
    ...TYPE_OPTIONS,
    discriminators: { objects: {}, refsHandled: [] },
    injectFooter: [],
    resolve: (ref) => resolveRef(source, ref, { silent: true }),
  };
  return astToString(transform(source, context as OpenApiTypeScript.GlobalContext)).trim();
}

export const TYPE_OPTIONS = { defaultNonNullable: false, emptyObjectsUnknown: true, silent: true };

/** A constant tag already tells a union's branches apart in TypeScript, and a discriminator would rename it. */
export function withoutDiscriminators(document: object): OpenApiTypeScript.OpenAPI3 {
  const isDiscriminator = (key: string, value: unknown) =>
    key === "discriminator" && isRecord(value) && "propertyName" in value;
  return JSON.parse(
    JSON.stringify(document, (key, value) => (isDiscriminator(key, value) ? undefined : value)),
  );
}
