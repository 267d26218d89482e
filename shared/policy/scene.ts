import {
  blockAt,
  comparePaths,
  isSameProgram,
  listBlocks,
  parentAt,
  type Path,
  type PlacedBlock,
  type Program,
} from '../program/program';
import { countDoubleTurns, countEmptyBodies, buildsTowards, sharedPrefix } from './shape';
import type { Candidate, Situation } from './shortlist';
import { placeOf } from './tally';

/** A situation with the facts that all of its candidates' traits share. Path lists are in reading order. */
export interface Scene extends Situation {
  readonly blocks: readonly PlacedBlock[];
  /** Blocks that the goal has nowhere in that kind of place. */
  readonly misplaced: readonly PlacedBlock[];
  readonly usefulPlaces: readonly Path[];
  readonly usefulCuts: readonly Path[];
  /** The most progress in the maze that an edit which comes nearer can leave. */
  readonly furthestUseful: number;
  readonly firstAction: Path | undefined;
  readonly lastAction: Path | undefined;
  readonly lastMisplacedAction: Path | undefined;
  readonly prefix: number;
  /** It is the start of the goal as it stands, or one wrap would make it so. */
  readonly isSound: boolean;
  readonly emptyBodies: number;
  readonly doubleTurns: number;
}

export function placeAt(program: Program, path: Path): number {
  return placeOf(parentAt(program, path), path[path.length - 2]);
}

/** Whether the goal has just this sequence in this kind of place. */
export function isRightSequence({ goal }: Situation, place: number, sequence: Program): boolean {
  return goal.sequences.get(place)?.some((wanted) => isSameProgram(wanted, sequence)) ?? false;
}

/** Whether the edit wraps just the blocks that the goal has in such a body. */
export function wrapsRightBody(situation: Situation, { edit, next }: Candidate): boolean {
  const wrapper = edit.kind === 'wrap' ? blockAt(next, edit.at) : undefined;
  return wrapper !== undefined && isRightSequence(situation, placeOf(wrapper, 0), wrapper.bodies[0]);
}

export function sceneOf(situation: Situation): Scene {
  const { program, goal, distance, candidates } = situation;
  const blocks = listBlocks(program);
  const misplaced = blocks.filter(
    ({ block, path }) => goal.tally.headIn(placeAt(program, path), block) === 0,
  );
  const useful = candidates.filter((candidate) => candidate.distance < distance);
  const placesOf = (some: Candidate[]): Path[] => some.map(({ edit }) => edit.at).sort(comparePaths);
  const isAction = ({ block }: PlacedBlock): boolean => block.bodies.length === 0;
  const prefix = sharedPrefix(program, goal.program);
  return {
    ...situation,
    blocks,
    misplaced,
    usefulPlaces: placesOf(useful.filter(({ edit }) => !('count' in edit))),
    usefulCuts: placesOf(useful.filter(({ edit }) => edit.kind === 'remove')),
    furthestUseful: Math.max(0, ...useful.map(({ walk }) => walk.progress)),
    firstAction: blocks.find(isAction)?.path,
    lastAction: blocks.findLast(isAction)?.path,
    lastMisplacedAction: misplaced.findLast(isAction)?.path,
    prefix,
    isSound: prefix === situation.size || useful.some((candidate) => buildsTowards(goal.program, candidate)),
    emptyBodies: countEmptyBodies(program),
    doubleTurns: countDoubleTurns(program),
  };
}
