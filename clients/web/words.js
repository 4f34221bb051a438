/** @import {Locale} from "degoya-api" */
import { recall, remember } from "./storage.js";
import { en } from "./words/en.js";
import { ru } from "./words/ru.js";

const catalogues = { en, ru };

/** @type {[Locale, string][]} */
export const LANGUAGES = [
  ["en", "English"],
  ["ru", "Русский"],
];

const wanted = [recall("language"), ...navigator.languages.map((tag) => tag.split("-")[0])];

export let language = /** @type {Locale} */ (
  wanted.find((id) => LANGUAGES.some(([known]) => known === id)) ?? "en"
);

/** The page's own words. Those of the game come from the server. */
export let t = catalogues[language];

/** @param {Locale} chosen */
export function setLanguage(chosen) {
  [language, t] = [chosen, catalogues[chosen]];
  remember("language", chosen);
  dispatchEvent(new Event("languagechange"));
}

/** @param {number} value */
export const signed = (value) => (value < 0 ? `−${-value}` : `+${value}`);
