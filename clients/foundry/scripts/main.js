import { onChatMessage } from "./chat.js";
import { mirror } from "./mirror.js";
import { registerSettings } from "./settings.js";
import { addSlot } from "./slots.js";
import { sitDown } from "./table.js";

function connect() {
  sitDown();
  mirror();
}

Hooks.on("init", () => registerSettings(connect));
Hooks.on("ready", connect);
// The active GM may have come or gone.
Hooks.on("userConnected", mirror);
Hooks.on("chatMessage", (_log, message) => onChatMessage(message));
Hooks.on("renderChatMessageHTML", addSlot);
