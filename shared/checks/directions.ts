import { quote } from '../quote';
import type { TaskFile } from '../task/task-file';
import { DIRECTIONS } from '../world/terrain';
import type { Task } from '../task/task';
import { BLOCKS } from '../language/blocks';
import { listBlocks } from '../language/program';
import { runOn } from '../language/run';
import type { Finding } from './finding';

export interface DirectedSentence extends Pick<Finding, 'field' | 'index'> {
  /** Such as “Tip 2”. */
  readonly name: string;
  readonly text: string;
  readonly directions: readonly string[];
}

/** “Left” and “right” have other meanings, so they count only after a word of direction. */
const DIRECTION =
  /\b(north|east|south|west)\b|\b(?:turns?|turning|path|go|to the|on the|your)\W+(left|right)\b/gi;
const OPPOSITES = [
  ['left', 'right'],
  ['east', 'west'],
  ['north', 'south'],
];

export function directionsIn(text: string): string[] {
  return [...text.matchAll(DIRECTION)].map(([, compass, side]) => (compass ?? side).toLowerCase());
}

/** The author's sentences that would no longer be true if the grid were mirrored or turned. */
export function sentencesWithDirections(file: TaskFile): DirectedSentence[] {
  const listed = (
    field: Finding['field'],
    name: string,
    texts: readonly (string | undefined)[] = [],
  ): Omit<DirectedSentence, 'directions'>[] =>
    texts.map((text = '', index) => ({ field, index, name: `${name} ${index + 1}`, text }));
  return [
    { field: 'instructions' as const, name: 'The instructions', text: file.instructions ?? '' },
    ...listed('tips', 'Tip', file.tips),
    ...listed(
      'pinnedHints',
      'Pinned hint',
      file.pinnedHints?.map(({ message }) => message),
    ),
    ...listed(
      'misconceptions',
      'Misconception',
      file.misconceptions?.map(({ message }) => message),
    ),
  ].flatMap((place) =>
    place.text
      .split(/(?<=[.!?])\s+|\n/)
      .map((text) => ({
        ...place,
        text,
        directions: directionsIn(text),
      }))
      .filter(({ directions }) => directions.length > 0),
  );
}

/** Names the sentences that send a learner one way, where every solution goes only the opposite way. */
export function checkDirections(file: TaskFile, task: Task): Finding[] {
  const sentences = sentencesWithDirections(file);
  if (sentences.length === 0) return [];
  const taken = new Set<unknown>();
  for (const solution of task.solutions) {
    // A test may name its side among other words, as “no path left” does.
    for (const { block } of listBlocks(solution))
      if (BLOCKS[block.type].fields !== 'name')
        for (const word of String(block.field).split(' ')) taken.add(word);
    for (const grid of task.grids)
      runOn(task, grid, solution, (kind, { heading }) => kind === 'move' && taken.add(DIRECTIONS[heading]));
  }
  return sentences.flatMap(({ name, text, directions, ...place }): Finding[] => {
    const [wrong] = OPPOSITES.flatMap((pair) => [pair, pair.toReversed()]).filter(
      ([said, other]) =>
        directions.includes(said) && !directions.includes(other) && !taken.has(said) && taken.has(other),
    );
    if (!wrong) return [];
    const message = `${name}: ${quote(text)} says “${wrong[0]}”, but the solution goes ${wrong[1]}.`;
    return [{ severity: 'warning', code: 'names-direction', message, ...place }];
  });
}
