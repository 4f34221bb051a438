import { Api } from "./api.js";

/** @param {() => void} onChange */
export function registerSettings(onChange) {
  /** @param {string} key */
  const shown = (key) => ({
    name: `DEGOYA.settings.${key}`,
    hint: `DEGOYA.settings.${key}Hint`,
    scope: /** @type {const} */ ("world"),
    config: true,
    onChange,
  });
  const { settings } = game;
  settings.register("degoya", "url", { ...shown("url"), type: String, default: "" });
  settings.register("degoya", "campaign", { ...shown("campaign"), type: String, default: "" });
  settings.register("degoya", "mirror", { ...shown("mirror"), type: Boolean, default: true });
  settings.register("degoya", "cursor", {
    scope: "world",
    config: false,
    type: String,
    default: "",
  });
  // Every player can read a world's settings, so tokens stay in the browser.
  settings.register("degoya", "tokens", {
    scope: "client",
    config: false,
    type: Object,
    default: {},
    onChange,
  });
}

export const serverUrl = () => game.settings.get("degoya", "url").trim().replace(/\/+$/, "");
export const campaignId = () => game.settings.get("degoya", "campaign").trim();

/**
 * One browser serves several worlds and users, and a token must go to no server but its own.
 * @param {string} url @param {string} campaign
 */
const tokenName = (url, campaign) => JSON.stringify([url, campaign, game.user.id]);

/** @param {string} url @param {string} campaign @returns {string | undefined} */
export const tokenFor = (url, campaign) =>
  game.settings.get("degoya", "tokens")[tokenName(url, campaign)];

/** @param {string} url @param {string} campaign @param {string} token */
export function keepToken(url, campaign, token) {
  const tokens = { ...game.settings.get("degoya", "tokens"), [tokenName(url, campaign)]: token };
  return game.settings.set("degoya", "tokens", tokens);
}

/** @param {string} url @param {string} [token] */
export const apiAt = (url, token) => new Api({ url, token, language: game.i18n.lang });

/** This user's way in to the world's campaign, if they have a seat. */
export function ownApi() {
  const token = tokenFor(serverUrl(), campaignId());
  return token ? apiAt(serverUrl(), token) : null;
}
