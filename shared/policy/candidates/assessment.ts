import { blockAt, comparePaths, type Path, type PlacedBlock } from '../../language/program';
import { countDoubleTurns, countEmptyBodies, buildsTowards, sharedPrefix } from '../targets/shape';
import type { Candidate, Shortlist } from './shortlist';
import { placeAt, placeOf } from '../targets/tally';
import { hasSequence } from '../targets/targets';

/** A shortlist with the facts that all of its candidates' traits share. Path lists are in reading order. */
export interface Assessment extends Shortlist {
  /** Blocks that the target has nowhere in that kind of place. */
  readonly misplaced: readonly PlacedBlock[];
  readonly usefulPlaces: readonly Path[];
  readonly usefulCuts: readonly Path[];
  /** The most progress in the maze that an edit which comes nearer can leave. */
  readonly furthestUseful: number;
  readonly firstAction: Path | undefined;
  readonly lastAction: Path | undefined;
  readonly lastMisplacedAction: Path | undefined;
  readonly prefix: number;
  /** It is the start of the target as it stands, or one wrap would make it so. */
  readonly isSound: boolean;
  readonly emptyBodies: number;
  readonly doubleTurns: number;
}

/** Whether the edit wraps just the blocks that the target has in such a body. */
export function wrapsRightBody({ target }: Shortlist, { edit, next }: Candidate): boolean {
  const wrapper = edit.kind === 'wrap' ? blockAt(next, edit.at) : undefined;
  return wrapper !== undefined && hasSequence(target, placeOf(wrapper, 0), wrapper.bodies[0]);
}

export function assess(shortlist: Shortlist): Assessment {
  const { program, blocks, target, distance, candidates } = shortlist;
  const misplaced = blocks.filter(
    ({ block, path }) => target.tally.headIn(placeAt(program, path), block) === 0,
  );
  const useful = candidates.filter((candidate) => candidate.distance < distance);
  const placesOf = (some: Candidate[]): Path[] => some.map(({ edit }) => edit.at).sort(comparePaths);
  const isAction = ({ block }: PlacedBlock): boolean => block.bodies.length === 0;
  const prefix = sharedPrefix(program, target.program);
  return {
    misplaced,
    usefulPlaces: placesOf(useful.filter(({ edit }) => !('count' in edit))),
    usefulCuts: placesOf(useful.filter(({ edit }) => edit.kind === 'remove')),
    furthestUseful: Math.max(0, ...useful.map(({ run }) => run.progress)),
    firstAction: blocks.find(isAction)?.path,
    lastAction: blocks.findLast(isAction)?.path,
    lastMisplacedAction: misplaced.findLast(isAction)?.path,
    prefix,
    isSound:
      prefix === shortlist.size || useful.some((candidate) => buildsTowards(target.program, candidate)),
    emptyBodies: countEmptyBodies(program),
    doubleTurns: countDoubleTurns(program),
    ...shortlist,
  };
}
