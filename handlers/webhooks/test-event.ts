/** In no catalog, since nothing emits it and no endpoint subscribes to it. */
export const TEST_EVENT = "webhook.test";
