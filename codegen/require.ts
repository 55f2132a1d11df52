import { createRequire } from "node:module";

/**
 * Loads the generator's two huge dependencies. Through `import`, each is scanned from end to end before it runs,
 * which doubles the time of `svc generate`.
 */
export const requirePackage = createRequire(import.meta.url);
