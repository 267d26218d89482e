import type { TaskFile } from '../../shared/task/task-file';

const LEGS = [9, 7, 8, 6, 10, 8, 2];

/** A staircase in a 30 × 30 maze, whose solution has a loop for each leg: 20 blocks. */
export function longTask(): TaskFile {
  const rows = Array.from({ length: 30 }, () => Array(30).fill('#'));
  let [x, y] = [0, 0];
  rows[0][0] = 'S';
  LEGS.forEach((length, leg) => {
    for (let step = 0; step < length; step++) rows[leg % 2 ? ++y : y][leg % 2 ? x : ++x] = '.';
  });
  rows[y][x] = 'G';
  const legs = LEGS.map(
    (length, leg) => `${leg === 0 ? '' : `turn ${leg % 2 ? 'right' : 'left'}; `}repeat ${length} { move }`,
  );
  return {
    format: 'clew-task/1',
    maze: rows.map((row) => row.join('')),
    facing: 'east',
    toolbox: ['move', 'turn', 'repeat'],
    solutions: [legs.join('; ')],
  };
}
