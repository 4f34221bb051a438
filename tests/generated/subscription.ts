import { createClient } from "graphql-ws";
import type { FollowSubscription, MeddleMutationVariables } from "./graphql.js";
import type { Campaign } from "./schema.js";
import WebSocket from "ws";
import { readFileSync } from "node:fs";

const [server, token, id] = process.argv.slice(2) as [string, string, string];
const query = readFileSync("operations.graphql", "utf8");
const client = createClient({
  url: `${server.replace("http", "ws")}/graphql`,
  webSocketImpl: WebSocket,
  connectionParams: { Authorization: `Bearer ${token}` },
  retryAttempts: 0,
});
const run = <Data>(operationName: string, variables: Record<string, unknown>) =>
  client.iterate<Data>({ query, operationName, variables });

async function follow() {
  const versions: Campaign["version"][] = [];
  for await (const { data, errors } of run<FollowSubscription>("Follow", { id, after: 0 })) {
    if (!data) throw new Error(JSON.stringify(errors));
    const { version, events } = data.campaignChanged.entry;
    // The move is made only once the subscription is known to be open.
    if (versions.push(version) === 1) await meddle({ id, input: { ability: "reason" } });
    for (const event of events) {
      // @ts-expect-error An event has no `roll` until its type is known.
      event.roll;
      if (event.__typename === "DiceRolled") return { versions, dice: event.roll.dice };
    }
  }
}

async function meddle(variables: MeddleMutationVariables) {
  const { value } = await run("Meddle", variables).next();
  if (value.errors) throw new Error(JSON.stringify(value.errors));
}

console.log(JSON.stringify(await follow()));
await client.dispose();
