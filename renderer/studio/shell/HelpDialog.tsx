import type { ReactNode } from 'react';
import { closeDialog } from '../state/view';
import { Dialog } from '../ui/Dialog';
import { describeShortcut } from './key-names';

const STEPS = [
  ['Design', 'Draw a grid and choose the blocks that learners get.'],
  ['Code', 'Build a solution, or take the one that Clew finds.'],
  ['Train', 'Clew practises your task and works out its hints.'],
  ['Preview', 'Try the task as a learner, and ask for hints.'],
  ['Review', 'Read the hints for likely mistakes. Correct any that you would not give.'],
  ['Export', 'Hand learners a page, or put the lesson on your platform.'],
];

const EDITOR_KEYS = [
  ['Grid: move', 'Arrow keys'],
  ['Grid: use the tool', 'Space, or Shift+Arrow'],
  ['Grid: path, wall, obstacle', 'P, W, O'],
  ['Grid: start, goal, turn', 'S, G, R'],
  ['Grid: next item, amount, erase', 'I, digits, Delete'],
  ['Grid: unknown kind, unknown amount', 'C, ?'],
  ['Blocks: toolbox, pick, place', 'T, Enter, Enter'],
  ['Blocks: move, delete', 'M, Delete'],
  ['Blocks: menu', 'Mod+Enter'],
];

/** `shortcuts` has a label and its keys for each action that has some. */
export function HelpDialog({ shortcuts }: { shortcuts: readonly (readonly string[])[] }): ReactNode {
  return (
    <Dialog title="Guide and shortcuts" isWide onClose={closeDialog}>
      <ol className="help-steps">
        {STEPS.map(([name, text]) => (
          <li key={name}>
            <b>{name}</b>
            <p className="muted">{text}</p>
          </li>
        ))}
      </ol>
      <dl className="help-keys">
        {[...EDITOR_KEYS, ...shortcuts].map(([label, keys]) => (
          <div key={label} className="row">
            <dt className="grow">{label}</dt>
            <dd className="muted">{describeShortcut(keys)}</dd>
          </div>
        ))}
      </dl>
    </Dialog>
  );
}
