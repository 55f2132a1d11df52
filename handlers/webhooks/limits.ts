// One workspace's endpoints, however slow, cannot fill a server's slots between them.
export const SLOTS = 256;
export const SLOTS_PER_ENDPOINT = 4;
export const MOST_ENDPOINTS = 50;

export const ATTEMPT_SECONDS = 15;
export const MOST_FAILING_DAYS = 5;
export const OVERLAP_HOURS = 24;

// What the log keeps.
export const KEPT_DELIVERIES = 1000;
export const KEPT_ATTEMPTS = 20;
export const KEPT_RESPONSE_BYTES = 1024;
