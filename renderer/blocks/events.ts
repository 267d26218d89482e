import * as Blockly from 'blockly/core';

/** What is done here is neither reported to listeners nor put on the undo stack. */
export function withoutEvents<T>(act: () => T): T {
  Blockly.Events.disable();
  try {
    return act();
  } finally {
    Blockly.Events.enable();
  }
}

/** What is done here is one step to undo. */
export function asOneUndo(act: () => void): void {
  Blockly.Events.setGroup(true);
  try {
    act();
  } finally {
    Blockly.Events.setGroup(false);
  }
}
