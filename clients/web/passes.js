// The seats that this browser holds. Each has a token of its own, so that two people can share a
// computer, even at one table.

/** @import {Campaign, Role} from "degoya-api" */
import { recall, remember } from "./storage.js";

/**
 * @typedef {object} Pass
 * @property {string} token
 * @property {string} campaignId
 * @property {string} seatId
 * @property {string} campaignName
 * @property {string} seatName
 * @property {Role} role
 */

/** @returns {Pass[]} */
export function passes() {
  const kept = recall("passes");
  return Array.isArray(kept) ? kept.filter((pass) => typeof pass?.token === "string") : [];
}

/** @param {Pass} pass */
const others = (pass) => passes().filter((each) => each.seatId !== pass.seatId);

/** @param {Pass} pass */
export const keepPass = (pass) => remember("passes", [pass, ...others(pass)]);

/** @param {Pass} pass */
export const dropPass = (pass) => remember("passes", others(pass));

/** @param {string} token @param {Campaign} campaign @returns {Pass} */
export const passFor = (token, { id, name, me, seats }) => ({
  token,
  campaignId: id,
  seatId: me.seat_id ?? "",
  campaignName: name,
  seatName: seats.find((seat) => seat.id === me.seat_id)?.name ?? "",
  role: me.role,
});

/** @param {Pass} pass */
export const linkTo = (pass) => `#seat=${encodeURIComponent(pass.seatId)}`;

/** Replacing the address keeps an invite's code out of the history. @param {Pass} pass */
export function sitDown(pass) {
  keepPass(pass);
  location.replace(linkTo(pass));
}
