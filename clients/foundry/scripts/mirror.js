// The table's log, told in chat by the active GM alone, from the table's view alone.

/** @import {Campaign, StreamEntry} from "degoya-api" */
/** @import {Api} from "./api.js" */
import { campaignPath } from "./api.js";
import { campaignId, ownApi, serverUrl } from "./settings.js";
import { Unable, escaped, say, warn } from "./words.js";

/** @type {{of: string, stop: () => void} | null} */
let running = null;

/** Sixteen letters and digits, always the same for one name (FNV-1a). @param {string} name */
function messageId(name) {
  let hash = 0xcbf29ce484222325n;
  for (const byte of new TextEncoder().encode(name)) {
    hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  }
  return hash.toString(16).padStart(16, "0");
}

/** @param {string} text @param {string} [more] classes */
export const paragraph = (text, more = "") => `<p class="degoya-text${more}">${escaped(text)}</p>`;

/**
 * A message's id comes from its name, so a second tab or a lost cursor cannot post it twice.
 * @param {string} name @param {string} content @param {DegoyaSlot} [slot]
 */
export async function post(name, content, slot) {
  const _id = messageId(name);
  if (game.messages.has(_id)) return;
  const flags = slot ? { degoya: { slot } } : {};
  const message = { _id, content, flags, speaker: { alias: "Degoya" } };
  await ChatMessage.create(message, { keepId: true }).catch((error) => {
    if (!game.messages.has(_id)) throw error;
  });
}

/** @param {string} moment @param {Campaign} campaign @param {string[]} [only] */
async function postPrompts(moment, campaign, only) {
  for (const prompt of campaign.prompts) {
    if (only && !only.includes(prompt.id)) continue;
    const asked = campaign.characters.find(({ id }) => id === prompt.character_id);
    const heading = escaped(`${prompt.name} · ${asked?.name ?? say("keeper")}`);
    const content = `<p><strong>${heading}</strong></p>${paragraph(prompt.text)}`;
    await post(`${moment}/${prompt.id}`, content, { kind: "prompt", id: prompt.id });
  }
}

/** @param {StreamEntry} entry */
async function tell({ id, events, campaign, prompts_opened }) {
  const told = events.map(({ type, text }) =>
    paragraph(text, type === "x_card_played" ? " degoya-x-card" : ""),
  );
  const [roll] = events.flatMap((event) => (event.type === "dice_rolled" ? event.move_id : []));
  if (told.length) await post(id, told.join(""), roll ? { kind: "roll", id: roll } : undefined);
  if (campaign) await postPrompts(id, campaign, prompts_opened);
}

/** @param {Api} api @param {string} id of the campaign */
function follow(api, id) {
  /** @param {string | number} cursor */
  const save = (cursor) => game.settings.set("degoya", "cursor", `${id} ${cursor}`);

  /** Start from now, with the prompts that are open. @param {Campaign} campaign */
  async function begin(campaign) {
    await postPrompts(`${id}/${campaign.version}`, campaign);
    await save(campaign.version);
  }

  const [savedFor, saved] = game.settings.get("degoya", "cursor").split(" ");
  let after = savedFor === id ? saved : undefined;
  let stopped = false;
  let stop = () => {};

  async function start() {
    if (after === undefined) {
      const campaign = await api.get(campaignPath(id));
      if (stopped) return;
      await begin(campaign);
      after = campaign.version;
    }
    if (stopped) return;
    stop = api.follow(id, {
      after,
      campaign: true,
      async onEntry(entry, cursor) {
        await tell(entry);
        await save(cursor);
      },
      async onReset(campaign) {
        await post(`${id}/${campaign.version}`, paragraph(say("historyChanged")));
        await begin(campaign);
      },
    });
  }

  start().catch(warn);
  return () => {
    stopped = true;
    stop();
  };
}

/** Start or stop, as the settings and the users who are online now require. */
export function mirror() {
  const wanted = game.user.isActiveGM && game.settings.get("degoya", "mirror") && campaignId();
  const api = ownApi();
  const of = wanted ? `${serverUrl()} ${campaignId()} ${api?.options.token}` : "";
  if (of === running?.of) return;
  running?.stop();
  running = { of, stop: () => {} };
  if (!wanted) return;
  if (!api) return void warn(new Unable("mirrorNeedsSeat"));
  // Left unset, the language would be this browser's. `*` leaves it to the campaign.
  running.stop = follow(api.but({ view: "table", language: "*", tries: Infinity }), campaignId());
}
