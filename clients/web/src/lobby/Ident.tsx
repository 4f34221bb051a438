import type { ComponentChildren } from "preact";
import { Language } from "../ui/Language";
import { Overlays } from "../ui/Overlays";
import { t } from "./words";

/** The station's card, around every screen but the table. */
export function Ident({ compact, children }: { compact?: boolean; children?: ComponentChildren }) {
  document.title = "Degoya";
  delete document.documentElement.dataset.game;
  return (
    <div class={`ident ${compact ? "compact" : ""}`}>
      <header>
        <div class="test-card" aria-hidden="true" />
        <h1 tabIndex={-1}>
          <a href="#">Degoya</a>
        </h1>
        <p class="osd">{t.tagline}</p>
      </header>
      <main>{children}</main>
      <footer>
        <Language />
        <p>
          {t.unofficial} <a href="docs">{t.apiDocs}</a>
        </p>
      </footer>
      <Overlays />
    </div>
  );
}
