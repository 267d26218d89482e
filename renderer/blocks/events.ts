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
