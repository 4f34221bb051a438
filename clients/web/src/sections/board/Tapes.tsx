import type { Tape } from "degoya-api";
import { NotesOn } from "../../notes/Notes";
import { PictureButton } from "../../pictures/PictureButton";
import { PictureOn } from "../../pictures/PictureOn";
import { byId, useTable } from "../../table/use-table";
import { Edit } from "../../ui/Edit";
import { Secret } from "../../ui/Secret";
import { isUnplayed, tapeForm } from "./forms";
import { RevealButton } from "./RevealButton";
import { t } from "./words";

export function Tapes({ tapes }: { tapes: Tape[] }) {
  const { rules, isKeeper, send } = useTable();
  return (
    <ul class="tapes">
      {tapes.map((tape) => (
        <li key={tape.id} class="cassette stack tight">
          <strong class="spine">{tape.title}</strong>
          <div class="reels" aria-hidden="true" />
          <div class="row">
            <span class="osd">{t.tapeStatuses[tape.status]}</span>
            {tape.frame && <span class="tag">{byId(rules.frames, tape.frame)?.text}</span>}
            {tape.white && <span class="tag">{t.whiteTape}</span>}
            {tape.secret && <Secret />}
            {tape.can_reveal && (
              <RevealButton
                label={t.markFound}
                id={tape.id}
                about={tape.title}
                hint={t.markFoundHint}
                run={() => send("POST", `/tapes/${tape.id}/reveal`, {})}
              />
            )}
            {isKeeper && <PictureButton id={tape.id} name={tape.title} />}
            {isKeeper && <Edit about={tape.title} form={tapeForm(rules, tape)} />}
          </div>
          <PictureOn id={tape.id} name={tape.title} />
          <NotesOn id={tape.id} />
          {Boolean(tape.intro || tape.fragments.length) && (
            <details>
              <summary>
                {isUnplayed(tape) && <Secret />}
                {t.onTheTape}
              </summary>
              <p class="quote">{tape.intro}</p>
              <ol>
                {tape.fragments.map((text) => (
                  <li>{text}</li>
                ))}
              </ol>
            </details>
          )}
        </li>
      ))}
    </ul>
  );
}
