import type { Problem } from "../server";
import { Dialog } from "./Dialog";
import { t } from "./words";

interface RefusalProps {
  problem: Problem;
  mayForce: boolean;
  reply: (again: boolean) => void;
}

export function Refusal({ problem, mayForce, reply }: RefusalProps) {
  const canForce = mayForce && problem.overridable;
  /** The server's sentences for these are written for programmers. */
  const plainer: Record<string, string> = {
    unreachable: t.unreachable,
    version_conflict: t.movedOn,
    action_gone: t.movedOn,
  };
  const sentences = problem.errors.length
    ? problem.errors.map(({ message }) => message)
    : [plainer[problem.code] ?? problem.detail];
  return (
    <Dialog
      title={problem.retryable ? t.noSignal : t.refused}
      urgent
      class="grave"
      onClose={() => reply(false)}
    >
      {sentences.map((sentence) => (
        <p>{sentence}</p>
      ))}
      {canForce && <p class="muted">{t.forceHint}</p>}
      <div class="row spread actions">
        <button onClick={() => reply(false)}>
          {canForce || problem.retryable ? t.leaveIt : t.understood}
        </button>
        {canForce && (
          <button class="danger" onClick={() => reply(true)}>
            {t.force}
          </button>
        )}
        {problem.retryable && (
          <button class="primary" onClick={() => reply(true)}>
            {t.tryAgain}
          </button>
        )}
      </div>
    </Dialog>
  );
}
