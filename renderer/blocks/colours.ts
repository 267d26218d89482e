import { BLOCKS, type Behaviour, type BlockType } from '../../shared/language/blocks';

/** White text reaches 4.5 : 1 on each. */
const COLOURS: Record<Behaviour['does'], string> = {
  step: '#1a6fc9',
  'face and step': '#1a6fc9',
  turn: '#0b7f86',
  count: '#c23a78',
  loop: '#c23a78',
  branch: '#7650cf',
};

export const START_COLOUR = '#b25a00';

export function blockColour(type: BlockType): string {
  return COLOURS[BLOCKS[type].behaviour.does];
}
