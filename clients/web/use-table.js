/** @import {Campaign, Character, Rules} from "degoya-api" */
/** @import {Api} from "./api.js" */
/** @import {Form} from "./components/Editor.js" */
/** @import {Attempt} from "./use-attempt.js" */
/** @import {VNode} from "./vendor/preact.js" */
import { useContext } from "./vendor/hooks.js";
import { createContext } from "./vendor/preact.js";

/**
 * @typedef {"play" | "board" | "sheets" | "log" | "prep" | "table"} Tab
 *
 * @typedef {object} Table What every part of a campaign's page may use.
 * @property {Campaign} campaign
 * @property {Rules} rules
 * @property {boolean} isKeeper
 * @property {{text: string, heed: () => void} | null} xCard Until the viewer has heeded it.
 * @property {Api} api
 * @property {Attempt} attempt
 * @property {(method: string, path: string, body?: object) => Promise<any>} send A command, at a
 *   path within the campaign. It gives null if it was refused.
 * @property {(path: string, query?: Record<string, string | number | undefined>) => Promise<any>} read
 * @property {(dialog: VNode<any> | null) => void} open
 * @property {(form: Form) => void} edit
 * @property {(tab: Tab) => void} show
 */

export const TableContext = createContext(/** @type {Table | null} */ (null));

export const useTable = () => /** @type {Table} */ (useContext(TableContext));

/** @template {{id: string}} T @param {T[]} list @param {string | null | undefined} id */
export const byId = (list, id) => list.find((each) => each.id === id);

/** @param {Campaign} campaign @param {string | null | undefined} characterId */
export const nameOf = (campaign, characterId) => byId(campaign.characters, characterId)?.name ?? "";

/** @param {Campaign} campaign @param {Character | undefined} character */
export const isMine = (campaign, character) => character?.seat_id === campaign.me.seat_id;

/** Those whom the viewer can act for, their own first. @param {Campaign} campaign */
export const playable = (campaign) =>
  campaign.characters
    .filter((each) => each.can_edit && !each.retired)
    .sort((a, b) => Number(isMine(campaign, b)) - Number(isMine(campaign, a)));

/** The prompts put to the viewer, not those that a Keeper could answer for others. @param {Campaign} campaign */
export const ownPrompts = (campaign) =>
  campaign.prompts.filter(
    (prompt) =>
      prompt.can_answer &&
      (prompt.to === "keeper" || isMine(campaign, byId(campaign.characters, prompt.character_id))),
  );
