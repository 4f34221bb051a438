import { render } from "preact";
import { heedTheWorker, keepPushInStep, watchOtherTables } from "./alerts/notifications";
import { App } from "./App";
import { keepFocus } from "./lib/focus";
import { guardGestures } from "./lib/gestures";
import { language, loadLanguage } from "./lib/language";
import { watchForNewBuilds } from "./shell/freshness";
import { installSoon } from "./shell/install";

const RETRY_MS = 5000;

function start() {
  guardGestures();
  keepFocus();
  render(<App />, document.getElementById("app")!);
  watchOtherTables();
  keepPushInStep();
  heedTheWorker();
  installSoon();
}

/** The page has no words to say more with, and only a reload tries a failed import again. */
function waitForWords() {
  const notice = <p role="status">No signal, retrying… Нет сигнала, ищем…</p>;
  render(<div class="static">{notice}</div>, document.getElementById("app")!);
  setTimeout(() => location.reload(), RETRY_MS);
}

watchForNewBuilds();
loadLanguage(language).then(start, waitForWords);
