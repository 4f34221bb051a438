import createClient from "openapi-fetch";
import type { components, paths } from "./openapi.js";

type Event = components["schemas"]["Event"];

export function diceOf(event: Event): number[] {
  // @ts-expect-error An event has no `roll` until its `type` is known.
  event.roll;
  return event.type === "dice_rolled" ? event.roll.dice : [];
}

const [baseUrl, token, campaign_id] = process.argv.slice(2) as [string, string, string];
const api = createClient<paths>({ baseUrl, headers: { Authorization: `Bearer ${token}` } });
const params = { path: { campaign_id } };

await api.POST("/v1/campaigns/{campaign_id}/characters", { params, body: { name: "Mira" } });
const meddle = (ability: string) =>
  api.POST("/v1/campaigns/{campaign_id}/moves/meddling", {
    params: { ...params, header: { "Idempotency-Key": ability } },
    body: { ability },
  });
const { data } = await meddle("reason");
const { error } = await meddle("luck");

console.log(JSON.stringify({ dice: data?.events.flatMap(diceOf), refusal: error?.code }));
