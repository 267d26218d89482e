import { readAmounts, writeAmounts, type CodeOrgWorld } from '../../world/code-org';

const GROUND = { pilePresent: 'at pile', holePresent: 'at hole' };
const dropdown = { name: 'DIR', choices: { ...GROUND, isPathForward: 'ahead' } };

export const codeOrg: CodeOrgWorld = {
  root: 'Karel',
  skins: ['farmer', 'farmer_night'],
  isDefault: true,
  blocks: [
    { type: 'maze_dig', is: 'dig' },
    { type: 'maze_fill', is: 'fill' },
    { type: 'karel_if', is: 'if', dropdown },
    { type: 'karel_ifElse', is: 'if else', dropdown },
    // In spite of its name, it goes on while the test holds.
    { type: 'maze_untilBlockedOrNotClear', is: 'while', dropdown },
    { type: 'maze_whileNotClear', is: 'while', dropdown: { name: 'DIR', choices: GROUND } },
  ].map((block) => ({ ...block, isInEveryWorld: true })),
  cells: {
    // A pile of 0 is kept, because digging there can be undone, and on a square with no value it cannot.
    read({ value, range = value }) {
      if (value === undefined || range === undefined) return undefined;
      return Math.max(value, range) <= 0 && Math.min(value, range) < 0
        ? { kind: 'hole', ...readAmounts({ value: 0 - value, range: 0 - range }) }
        : { kind: 'pile', ...readAmounts({ value, range }) };
    },
    write: (item) => (item ? writeAmounts(item, item.kind === 'hole' ? -1 : 1) : {}),
  },
};
