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

watchForNewBuilds();
// Nothing can be said without words, and only a reload tries a failed import again.
loadLanguage(language).then(start, () => setTimeout(() => location.reload(), RETRY_MS));
