import { connect, createServer } from "node:net";

/** A loopback proxy to a loopback port, standing in for a network that can fail. */
export async function startProxy(targetPort) {
  const links = new Set();
  let mode = "open";

  const server = createServer({ allowHalfOpen: true, noDelay: true }, (near) => {
    if (mode === "refusing") return near.on("error", () => {}).resetAndDestroy();
    const far = connect({ port: targetPort, host: "127.0.0.1", allowHalfOpen: true, noDelay: true });
    const link = { ends: [near, far], isLost: mode === "silent" };
    links.add(link);
    for (const [from, to] of [link.ends, link.ends.toReversed()]) {
      from.on("data", (bytes) => link.isLost || to.write(bytes));
      from.on("end", () => link.isLost || to.end());
      from.on("error", () => link.isLost || to.destroy());
      from.on("close", () => to.destroyed && links.delete(link));
    }
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));

  const sever = (chosen) => {
    for (const end of chosen.flatMap(({ ends }) => ends)) end.destroy();
  };
  /** Open connections carry nothing from now on, and neither end is told. */
  const loseConnections = () => {
    for (const link of links) link.isLost = true;
  };
  return {
    port: server.address().port,
    loseConnections,
    /** A black hole, for new connections too. */
    silence() {
      mode = "silent";
      loseConnections();
    },
    /** Resets every connection, as a dead program's machine does. */
    refuse() {
      mode = "refusing";
      sever([...links]);
    },
    /** New connections work again. Lost ones stay lost. */
    open() {
      mode = "open";
    },
    /** Tells both ends of the lost connections, as TCP would in the end. */
    resetLost: () => sever([...links].filter(({ isLost }) => isLost)),
    close() {
      server.close();
      sever([...links]);
    },
  };
}
