import type { Demo } from "../../generated/handlers.ts";
import type { Client } from "../../generated/types.ts";

export const DEMO_CLIENTS = {
  bakery: { name: "Alder Street Bakery", status: "active", trade: "Bakery and café" },
  ferries: { name: "Northlight Ferries", status: "active", trade: "Passenger ferries" },
  brewery: { name: "Capstan Brewing Co.", status: "active", trade: "Brewery and taproom" },
  museum: { name: "Tidewater Maritime Museum", status: "active", trade: "Museum" },
  hotel: { name: "The Pilot House Hotel", status: "prospect", trade: "Hotel" },
  florist: { name: "Sea Thrift Flowers", status: "inactive", trade: "Florist" },
} as const;

export type DemoClient = keyof typeof DEMO_CLIENTS;

/** Finds the clients that this module's demo made, for the demos that run after it. */
export async function demoClients(call: Parameters<Demo>[0]): Promise<(key: DemoClient) => Client> {
  const { clients } = await call("crm_list_clients", {});
  return (key) => {
    const client = clients.find(({ name }) => name === DEMO_CLIENTS[key].name);
    if (!client) throw new Error(`The demo has no ${key} yet.`);
    return client;
  };
}
