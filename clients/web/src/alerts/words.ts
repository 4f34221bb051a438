import type { Word } from "../lib/language";
import { words } from "../ui/words";

export const t = words({
  en: {
    alerts: "Tell me when it is my turn",
    inBrowser: "Notify me in this browser",
    inBrowserHint:
      "Of your turn, a whisper and the X-card at any of your tables, even with this page closed.",
    onlyWhileOpen:
      "This browser could not subscribe, so it tells you of your turn only while this page is open.",
    blocked: "The browser blocks notifications from this site. Allow them in its settings.",
    unsupported:
      "This browser cannot notify from here. It needs HTTPS, and on an iPhone the page must be added to the Home Screen.",
    webhook: "In Discord, or by another webhook",
    webhookHint:
      "It is called when something starts to wait for you, even with this page closed. It carries no secrets.",
    address: "Address",
    format: "Format",
    formats: { discord: "A Discord channel", json: "Signed JSON" },
    setWebhook: "Set the webhook",
    delivering: (host: Word) => `Calls ${host}.`,
    paused: (host: Word) => `Paused, since ${host} did not take the calls. Set it again to resume.`,
    replaceWebhook: "Replace the webhook",
    removeWebhookHint: "It will not be called again.",
    signingSecret: "Signing secret",
    signingSecretHint: "Your receiver checks the calls with it. It is shown only now.",
  },
  ru: {
    alerts: "Сообщать, когда мой черёд",
    inBrowser: "Уведомлять в этом браузере",
    inBrowserHint:
      "О вашем ходе, шёпоте и X-карте за любым вашим столом, даже если страница закрыта.",
    onlyWhileOpen:
      "Браузер не смог подписаться, поэтому сообщит о вашем ходе, только пока страница открыта.",
    blocked: "Браузер запрещает этому сайту уведомления. Разрешите их в его настройках.",
    unsupported:
      "Здесь браузер не может уведомлять: нужен HTTPS, а на iPhone страницу надо добавить на экран «Домой».",
    webhook: "В Discord или через другой вебхук",
    webhookHint:
      "Он вызывается, когда вас начинают ждать, даже если страница закрыта. Секретов в нём нет.",
    address: "Адрес",
    format: "Формат",
    formats: { discord: "Канал в Discord", json: "JSON с подписью" },
    setWebhook: "Задать вебхук",
    delivering: (host) => `Вызывает ${host}.`,
    paused: (host) => `Приостановлен: ${host} не принимал вызовы. Задайте его заново.`,
    replaceWebhook: "Заменить вебхук",
    removeWebhookHint: "Больше он вызываться не будет.",
    signingSecret: "Секрет для подписи",
    signingSecretHint: "Им получатель проверяет вызовы. Он показан только сейчас.",
  },
});
