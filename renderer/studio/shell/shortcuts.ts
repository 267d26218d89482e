import { isDialogOpen } from '../ui/Dialog';
import { ACTIONS, perform } from './actions';
import { IS_MAC } from './key-names';

const ALIASES: Readonly<Record<string, string>> = { 'Mod+Y': 'Mod+Shift+Z' };
/** What is changed here is not part of the lesson, and Blockly undoes it. */
const HAS_OWN_UNDO = '.play-area';

export function handleShortcut(event: KeyboardEvent): void {
  const pressed = keysOf(event);
  const id = Object.keys(ACTIONS).find((other) => ACTIONS[other].shortcut === (ALIASES[pressed] ?? pressed));
  if (!id || isDialogOpen()) return;
  if ((id === 'undo' || id === 'redo') && document.activeElement?.closest(HAS_OWN_UNDO)) return;
  // On a Mac these keys select text.
  if (event.altKey && document.activeElement?.matches('input, textarea')) return;
  event.preventDefault();
  event.stopPropagation();
  if (!event.repeat || ACTIONS[id].repeats) perform(id);
}

/** Digits, and letters of other alphabets, go by the key's place. */
function keysOf({ key, code, ctrlKey, metaKey, altKey, shiftKey }: KeyboardEvent): string {
  const byPlace = /^(?:Key|Digit)(.)$/.exec(code)?.[1];
  const name = /^[a-z]$/i.test(key) ? key.toUpperCase() : (byPlace ?? code.replace('Arrow', ''));
  const held = [(IS_MAC ? metaKey : ctrlKey) && 'Mod', altKey && 'Alt', shiftKey && 'Shift'];
  return [...held.filter(Boolean), name].join('+');
}
