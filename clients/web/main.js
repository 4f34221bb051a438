import { App } from "./components/App.js";
import { h, render } from "./vendor/preact.js";

render(h(App, {}), /** @type {HTMLElement} */ (document.getElementById("app")));
