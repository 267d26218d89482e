/** A page that shows the play area, or the author's editor, with a hint that the test chooses. */
import { StrictMode, useMemo, useState } from 'react';
import { createRoot } from 'react-dom/client';
import { BlockEditor } from '../../renderer/blocks/BlockEditor';
import { PlayArea } from '../../renderer/player/PlayArea';
import '../../renderer/player/player.css';
import { useHintLadder } from '../../renderer/player/use-hint-ladder';
import { findEdit } from '../../shared/edits/legal';
import { stepOf } from '../../shared/edits/step';
import { withIds } from '../../shared/platform/vectors';
import { toTask } from '../../shared/task/read-task';
import { parseProgram } from '../../shared/language/parse';
import { printProgram } from '../../shared/language/print';
import { buildLadder } from '../../shared/wording/ladder';

function answerLeadingTo(task, from, text) {
  const next = parseProgram(text);
  const edit = findEdit(from, next);
  const step = stepOf({ edit, next });
  const words = buildLadder(task, from, { edit, step, reason: 'count' });
  return { status: 'hint', next: text, edit, step: { ...step, to: text }, ...words };
}

function Editor({ task, program, next, answer, help, hasIds, canLock }) {
  const first = program ? parseProgram(program) : task.start;
  const [draft, setDraft] = useState({ program: hasIds ? withIds(first) : first, loose: [] });
  const hinter = useMemo(
    () => ({ task, findMisconception() {}, hint: (from) => answer ?? answerLeadingTo(task, from, next) }),
    [task, next, answer],
  );
  const ladder = useHintLadder(hinter, draft.program);
  return (
    <main
      style={{ height: '100vh', padding: 8 }}
      data-program={printProgram(draft.program, true)}
      data-loose={draft.loose.length}
    >
      {canLock ? (
        <BlockEditor
          options={{ ...task, canLock }}
          program={draft.program}
          onChange={setDraft}
          label="Start"
        />
      ) : (
        <PlayArea task={task} draft={draft} onChange={setDraft} ladder={ladder} help={help} />
      )}
    </main>
  );
}

const root = createRoot(document.body.appendChild(document.createElement('div')));
let shown = 0;
window.show = (file, props) =>
  root.render(
    <StrictMode>
      <Editor key={++shown} task={toTask(file)} {...props} />
    </StrictMode>,
  );
