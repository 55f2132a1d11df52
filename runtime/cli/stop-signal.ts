/** A terminal or a service manager signals the whole group, and npm passes on its own copy, so one signal comes twice. */
const ECHO_MS = 1000;

/** Resolves at SIGINT or SIGTERM. The same signal again, a moment later, ends the process at once. */
export function stopSignal(): Promise<void> {
  return new Promise((resolve) => {
    for (const signal of ["SIGINT", "SIGTERM"]) {
      const onSignal = () => {
        resolve();
        setTimeout(() => process.off(signal, onSignal), ECHO_MS).unref();
      };
      process.on(signal, onSignal);
    }
  });
}
