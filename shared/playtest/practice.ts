import { toTask } from '../task/read-task';
import { TASK_FORMAT } from '../task/task-file';
import type { Task } from '../task/task';
import { limitOf } from '../task/toolbox';
import { readBlockName } from '../language/block-names';
import type { BlockType } from '../language/blocks';

interface Exercise {
  /** The blocks that it is about, beside those that move and turn. */
  readonly blocks: readonly BlockType[];
  /** Rows, separated by spaces. The character faces east. */
  readonly maze: string;
  readonly solution: string;
}

const UNTIL = 'repeat until goal';
const MIRRORED: Readonly<Record<string, string>> = { left: 'right', right: 'left', south: 'north' };

/** What a class has done before, in the order that courses usually bring blocks in. */
const EXERCISES: readonly Exercise[] = [
  { blocks: [], maze: 'S..G', solution: 'move; move; move' },
  { blocks: [], maze: '##G ##. S..', solution: 'move; move; turn left; move; move' },
  { blocks: [], maze: 'S### .### ...G', solution: 'turn right; move; move; turn left; move; move; move' },
  { blocks: [], maze: '#..G #.## S.##', solution: 'move; turn left; move; move; turn right; move; move' },
  { blocks: ['move back'], maze: 'G.S', solution: 'move back; move back' },
  { blocks: ['compass'], maze: 'S.# #.G', solution: 'move east; move south; move east' },
  { blocks: ['repeat'], maze: 'S......G', solution: 'repeat 7 { move }' },
  {
    blocks: ['repeat'],
    maze: '####G ####. ####. S....',
    solution: 'repeat 4 { move }; turn left; repeat 3 { move }',
  },
  {
    blocks: ['repeat'],
    maze: 'S.## #..# ##.. ###G',
    solution: 'repeat 3 { move; turn right; move; turn left }',
  },
  { blocks: [UNTIL], maze: 'S.....G', solution: 'repeat until goal { move }' },
  {
    blocks: [UNTIL],
    maze: 'S.### #..## ##..# ###.G',
    solution: 'repeat until goal { move; turn right; move; turn left }',
  },
  {
    blocks: ['while path ahead'],
    maze: '###G ###. ###. S...',
    solution: 'while path ahead { move }; turn left; while path ahead { move }',
  },
  {
    blocks: [UNTIL, 'if'],
    maze: 'G.... ####. ####. #S...',
    solution: 'repeat until goal { move; if path left { turn left } }',
  },
  {
    blocks: [UNTIL, 'if'],
    maze: '##S.# ###.# G##.# ....#',
    solution: 'repeat until goal { move; if path right { turn right } }',
  },
];

/** The exercises that lead up to a task, either way round. One that has “if … else” follows those on “if”. */
export function practiceFor(task: Task, mirrored: boolean): Task[] {
  const isMet = (type: BlockType): boolean =>
    limitOf(task, readBlockName(type).type) > 0 || (type === 'if' && isMet('if else'));
  const movers: BlockType[] = isMet('move') ? ['move', 'turn'] : [];
  return EXERCISES.filter(
    ({ blocks, solution }) => blocks.every(isMet) && (movers.length > 0 || solution.includes('east')),
  ).map(({ blocks, maze, solution }) =>
    toTask({
      format: TASK_FORMAT,
      maze: mirrored ? maze.split(' ').reverse() : maze.split(' '),
      facing: 'east',
      toolbox: blocks.includes('compass') ? [...blocks] : [...movers, ...blocks],
      solutions: [mirrored ? solution.replace(/left|right|south/g, (word) => MIRRORED[word]) : solution],
    }),
  );
}
