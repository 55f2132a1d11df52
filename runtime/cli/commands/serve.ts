import { setFlagsFromString } from "node:v8";
import { listen } from "../../doors/http/server.ts";
import { projectRoot } from "../../service/roots.ts";
import { checkRole, type Role, startService } from "../../service/start.ts";
import { readSettings } from "../../settings/index.ts";
import { type DemoWorkspace, ensureDemo } from "../demo.ts";
import { type Printing, print } from "../output.ts";
import { shrinkHeap } from "../shrink-heap.ts";
import { stopSignal } from "../stop-signal.ts";
import { welcome } from "../welcome.ts";
import { HOW_TO_RESUME } from "./resume.ts";

interface ServeFlags extends Printing {
  demo?: boolean;
  role: Role;
}

export async function serve(flags: ServeFlags): Promise<void> {
  const root = projectRoot();
  const settings = readSettings(process.env, root);
  checkRole(flags.role, settings, "--role");
  const stopped = stopSignal();
  const http = await listen(settings.host, settings.port);
  let demo: DemoWorkspace | undefined;
  const { suspended, stop } = await startService({
    root,
    settings,
    role: flags.role,
    http,
    url: http.url,
    async prepare(services, projects) {
      // Node would print the error as it is, with any secret in its message or its members.
      process.on("uncaughtException", (err) => {
        services.log.child({}, { level: "fatal" }).fatal({ err }, "crashed");
        process.exit(1);
      });
      // V8 takes the database driver's objects for long-lived, and each would keep its rows until a full collection.
      setFlagsFromString("--no-allocation-site-pretenuring");
      if (flags.demo) demo = await ensureDemo(services, projects);
      shrinkHeap();
    },
  });
  try {
    const greeting = welcome(http.url, settings, demo) + (suspended ? `\n${HOW_TO_RESUME}\n` : "");
    print(flags, { url: http.url, demo, ...(suspended && { suspended }) }, greeting);
    await stopped;
  } finally {
    await stop();
  }
}
