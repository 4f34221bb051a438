import type { Word } from "../lib/language";
import { words } from "../ui/words";

export const t = words({
  en: {
    xCardPlayed: "The X-card is on the table. Please stop and steer away.",
    waitingFor: (names: Word) => `Waiting for ${names}`,
    live: "Live",
    reconnecting: "No signal, retrying…",
    opensLater:
      "The server cannot be reached. Your seat is safe, and the table opens by itself once the connection is back.",
    channels: "Sections",
    day: (number: Word) => `Day ${number}`,
    xCardHint:
      "Use it when something in the story is too much for you. Play stops for everyone, nobody is told who asked, and you owe no reason.",
    xCardWords: "What to steer away from (optional)",
    playXCard: "Play the X-card",
    understood: "Understood",
    news: "New",
    waitingForYou: "Waiting for you",
  },
  ru: {
    xCardPlayed: "На столе X-карта. Пожалуйста, остановитесь и уйдите от этой темы.",
    waitingFor: (names) => `Ждём: ${names}`,
    live: "На связи",
    reconnecting: "Нет сигнала, ищем…",
    opensLater:
      "Сервер недоступен. Ваше место сохранено, а стол откроется сам, как только вернётся связь.",
    channels: "Разделы",
    day: (number) => `День ${number}`,
    xCardHint:
      "Она нужна, когда что-то в истории вам неприятно. Игра остановится для всех, никто не узнает, чья это карта, и объяснять ничего не нужно.",
    xCardWords: "От какой темы уйти (необязательно)",
    playXCard: "Положить X-карту",
    understood: "Понятно",
    news: "Новое",
    waitingForYou: "Ждём вас",
  },
});
