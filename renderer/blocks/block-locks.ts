import * as Blockly from 'blockly/core';
import { holdsLock } from '../../shared/language/locks';
import { LOCKS, hasLock, type Block, type Lock } from '../../shared/language/program';
import { say } from '../../shared/wording/catalogue';
import { HEADER_INPUT } from './header';
import { messagesOf } from './options';

type Mark = Lock | 'locked';

const STRUCK = '<path d="M1.5 1.5l13 13"/>';
/** A padlock stands for all three locks. Alone, they are a struck-out bin, a pin and a struck-out pencil. */
const ICONS: Readonly<Record<Mark, string>> = {
  locked:
    '<path d="M5 7V5a3 3 0 0 1 6 0v2" stroke-width="1.8"/><rect x="2.5" y="7" width="11" height="8" rx="1.8" fill="#fff" stroke="none"/>',
  undeletable: `<path d="M2.5 4h11M6 4V2h4v2M4 4l.6 10h6.8L12 4"/>${STRUCK}`,
  unmovable: '<path d="M5.5 2h5v4l2 3.5h-9l2-3.5z" fill="#fff"/><path d="M8 10v5"/>',
  uneditable: `<path d="M2 14l1-4 8-8 3 3-8 8z"/>${STRUCK}`,
};
const VERBS: Readonly<Record<Lock, readonly [verb: string, gerund: string]>> = {
  undeletable: ['delete', 'deleting'],
  unmovable: ['move', 'moving'],
  uneditable: ['change', 'changing'],
};

/** Locks are kept in a block's `data`, which Blockly takes through undo. Its own attributes only enforce them. */
export function locksIn({ data }: Blockly.Block): readonly Lock[] | undefined {
  return data ? LOCKS.filter((lock) => data.includes(lock)) : undefined;
}

export function lockData(locks: readonly Lock[] = []): string | undefined {
  return locks.join(' ') || undefined;
}

export function drawLocks(drawn: Blockly.BlockSvg): void {
  const locks = locksIn(drawn) ?? [];
  const marks: readonly Mark[] = locks.length === LOCKS.length ? ['locked'] : locks;
  const all = Object.keys(ICONS) as Mark[];
  const shown = all.filter((mark) => drawn.getField(mark));
  if (String(shown) === String(marks)) return;
  const header = drawn.getInput(HEADER_INPUT);
  for (const mark of shown) header?.removeField(mark);
  for (const mark of marks) {
    const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 16 16" fill="none" stroke="#fff" stroke-width="1.4" stroke-linecap="round" stroke-linejoin="round">${ICONS[mark]}</svg>`;
    const label = say(messagesOf(drawn), `player.${mark}`);
    header?.appendField(
      new Blockly.FieldImage(`data:image/svg+xml,${encodeURIComponent(svg)}`, 18, 18, label),
      mark,
    );
  }
}

/** For a learner. To delete or move a block does the same to all that it holds, so their locks bind it too. */
export function enforceLocks(drawn: Blockly.BlockSvg, block: Block): void {
  drawn.setEditable(!hasLock(block, 'uneditable'));
  drawn.setMovable(!holdsLock(block, 'unmovable'));
  drawn.setDeletable(!holdsLock(block, 'undeletable'));
}

/** For an author: the items of a block's menu that set its locks. */
export function lockMenu(
  drawn: Blockly.BlockSvg,
  onChange: () => void,
): Blockly.ContextMenuRegistry.LegacyContextMenuOption[] {
  const own = locksIn(drawn) ?? [];
  const item = (
    text: string,
    locks: readonly Lock[],
  ): Blockly.ContextMenuRegistry.LegacyContextMenuOption => ({
    text,
    enabled: true,
    callback: () => {
      drawn.data = lockData(locks) ?? null;
      onChange();
    },
  });
  return [
    ...(own.length < LOCKS.length ? [item('Lock, so that learners must keep it as it is', LOCKS)] : []),
    ...(own.length > 0 ? [item('Unlock', [])] : []),
    ...LOCKS.map((lock) => {
      const [verb, gerund] = VERBS[lock];
      const toggled = LOCKS.filter((other) => own.includes(other) !== (other === lock));
      return item(
        own.includes(lock) ? `Let learners ${verb} it` : `Stop learners from ${gerund} it`,
        toggled,
      );
    }),
  ];
}
