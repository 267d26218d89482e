import { roleOf, type BlockType, type Role } from '../../shared/language/blocks';

/** White text reaches 4.5 : 1 on each. */
const COLOURS: Record<Role, string> = {
  move: '#1a6fc9',
  turn: '#0b7f86',
  work: '#8a6400',
  count: '#c23a78',
  loop: '#c23a78',
  branch: '#7650cf',
  function: '#2c7d36',
  call: '#2c7d36',
};

export const START_COLOUR = '#b25a00';

export function blockColour(type: BlockType): string {
  return COLOURS[roleOf({ type })];
}
