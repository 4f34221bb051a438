import { signed } from "../../lib/language";
import { nameOf, useTable } from "../../table/use-table";
import { Action } from "../../ui/Action";
import { Dialog } from "../../ui/Dialog";
import { characterForm } from "./forms";
import { t } from "./words";

interface NewCharacterProps {
  label?: string;
  class?: string;
  onSaved?: (id: string) => void;
}

/** The button that makes a character. In a game with playbooks, it first asks for one. */
export function NewCharacter({ label = t.newCharacter, class: look, onSaved }: NewCharacterProps) {
  const table = useTable();
  const run = () =>
    table.rules.playbooks.length
      ? table.open(<Playbooks onSaved={onSaved} />)
      : table.edit(characterForm(table, { onSaved }));
  return <Action label={label} class={look} run={run} />;
}

function Playbooks({ onSaved }: NewCharacterProps) {
  const table = useTable();
  const { campaign, rules, open, edit } = table;
  return (
    <Dialog title={t.pickPlaybook} onClose={() => open(null)}>
      {rules.playbooks.map((playbook) => (
        <article key={playbook.id} class="card stack tight" aria-label={playbook.name}>
          <div class="row spread">
            <h3>{playbook.name}</h3>
            <Action
              label={t.playThis}
              about={playbook.name}
              class="small primary"
              run={() => edit(characterForm(table, { playbook, onSaved }))}
            />
          </div>
          <p>{playbook.text}</p>
          <small>
            {playbook.abilities
              .map(({ name, value }) => `${name}\u00a0${signed(value)}`)
              .join(" · ")}
          </small>
          {playbook.played_by.length > 0 && (
            <small>
              {t.alreadyPlayed(playbook.played_by.map((id) => nameOf(campaign, id)).join(", "))}
            </small>
          )}
        </article>
      ))}
    </Dialog>
  );
}
