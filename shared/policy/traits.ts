import type { Head } from '../program/blocks';
import { isSameProgram, sequenceAt, sizeOf, type Block } from '../program/program';
import { isRightSequence, placeAt, wrapsRightBody, type Scene } from './scene';
import {
  countDoubleTurns,
  countEmptyBodies,
  buildsTowards,
  isBranch,
  isRepeating,
  isStep,
  isTurn,
  sharedPrefix,
} from './shape';
import type { Candidate } from './shortlist';
import { Spot } from './spot';

/** Each is a yes or no, or a number from -1 to 1. */
type Traits = Record<string, number | boolean>;
type Describe = (scene: Scene, candidate: Candidate, spot: Spot) => Traits;

const scaled = (value: number, most: number): number => Math.max(-1, Math.min(1, value / most));
const isContainer = (block: Block | undefined): boolean => block !== undefined && block.bodies.length > 0;

const what: Describe = (_scene, { edit: { kind } }, { old, fresh, isSwitch, touched }) => {
  const subject = kind === 'add' || kind === 'wrap' ? fresh : old;
  return {
    remove: kind === 'remove',
    unwrap: kind === 'unwrap',
    change: kind === 'change',
    add: kind === 'add',
    wrap: kind === 'wrap',
    move: kind === 'move',
    switch: isSwitch,
    'switch test': isSwitch && isBranch(old),
    'switch turn': isSwitch && isTurn(old),
    replace: kind === 'change' && !isSwitch,
    'of step': isStep(subject),
    'of turn': isTurn(subject),
    'of branch': isBranch(subject),
    'of loop': isRepeating(subject),
    'of many': sizeOf(touched) > 1,
  };
};

const where: Describe = (scene, { edit }, spot) => {
  const { at, sequence, index, first, old, parent, previous, following } = spot;
  const isAdd = edit.kind === 'add';
  return {
    'top level': at.length === 1,
    'in loop': isRepeating(parent),
    'in then': isBranch(parent) && at.at(-2) === 0,
    'in else': at.at(-2) === 1,
    'first in sequence': first === 0,
    'last in sequence': following === undefined,
    'alone in sequence': !isAdd && sequence.length === 1,
    'first action': !isAdd && spot.isAt(scene.firstAction),
    'last action': !isAdd && spot.isAt(scene.lastAction),
    'at end': spot.blocksBefore === scene.size,
    position: spot.blocksBefore / Math.max(1, scene.size),
    'just before container': isContainer(following),
    'container later': sequence.findLastIndex(isContainer) > index,
    'container earlier': sequence.some((block, other) => other < index && isContainer(block)),
    'after turn': isTurn(previous),
    'before turn': isTurn(following),
    'cancelled turn':
      isTurn(old) && [previous, following].some((block) => isTurn(block) && block?.field !== old?.field),
    'first useful': spot.isAt(scene.usefulPlaces[0]),
    'last useful': spot.isAt(scene.usefulPlaces.at(-1)),
    'first useful cut': spot.isAt(scene.usefulCuts[0]),
    'last useful cut': spot.isAt(scene.usefulCuts.at(-1)),
    'first misplaced': spot.isAt(scene.misplaced[0]?.path),
    'last misplaced': spot.isAt(scene.lastMisplacedAction),
    'first difference': spot.isAt(scene.blocks[scene.prefix]?.path),
  };
};

const fit: Describe = (scene, candidate, { at, sequence, old, fresh, parent, otherBody, place }) => {
  const { edit, next } = candidate;
  const { tally, program } = scene;
  const wanted = scene.goal.tally;
  return {
    'old is foreign': old !== undefined && wanted.head(old) === 0,
    'old is surplus': old !== undefined && tally.head(old) > wanted.head(old),
    'old is misplaced': old !== undefined && wanted.headIn(place, old) === 0,
    'old type is misplaced': old !== undefined && wanted.typeIn(place, old) === 0,
    'old is surplus here': old !== undefined && tally.headIn(place, old) > wanted.headIn(place, old),
    'new belongs': fresh !== undefined && wanted.headIn(place, fresh) > 0,
    'new is lacking': fresh !== undefined && tally.head(fresh) < wanted.head(fresh),
    'parent is foreign': parent !== undefined && wanted.head(parent) === 0,
    'parent is misplaced':
      parent !== undefined && wanted.typeIn(placeAt(program, at.slice(0, -2)), parent) === 0,
    'makes its sequence right': edit.kind !== 'move' && isRightSequence(scene, place, sequenceAt(next, at)),
    'wraps the right body': wrapsRightBody(scene, candidate),
    'wraps a wrong body': edit.kind === 'wrap' && !wrapsRightBody(scene, candidate),
    'spoils its sequence': isRightSequence(scene, place, sequence),
    'other body is alike': otherBody !== undefined && isSameProgram(otherBody, sequence),
  };
};

const effectOnText: Describe = (scene, { next, size, distance, isSolved }) => {
  const prefix = sharedPrefix(next, scene.goal.program);
  const emptyBodies = countEmptyBodies(next);
  const doubleTurns = countDoubleTurns(next);
  return {
    solves: isSolved,
    nearer: distance < scene.distance,
    further: distance > scene.distance,
    gain: scaled(scene.distance - distance, 3),
    'prefix grows': prefix > scene.prefix,
    'prefix shrinks': prefix < scene.prefix,
    'prefix gain': scaled(prefix - scene.prefix, 3),
    'leaves a prefix': prefix === size,
    'empties a body': emptyBodies > scene.emptyBodies,
    'fills a body': emptyBodies < scene.emptyBodies,
    'fewer double turns': doubleTurns < scene.doubleTurns,
    'more double turns': doubleTurns > scene.doubleTurns,
  };
};

const effectOnRun: Describe = ({ walk, furthestUseful }, { walk: then }, spot) => {
  const crash = walk.outcome === 'crashed' ? walk.culprit : undefined;
  return {
    'at departure': spot.isAt(walk.departure),
    'before departure': spot.isBefore(walk.departure),
    'after departure': spot.isAfter(walk.departure),
    'at crash': spot.isAt(crash),
    'after crash': spot.isAfter(crash),
    'gets further': then.progress > walk.progress,
    'gets less far': then.progress < walk.progress,
    'furthest of the useful': then.progress >= furthestUseful,
    'progress gain': scaled(then.progress - walk.progress, 4),
    'strays less': then.progress === walk.progress && then.strayActions < walk.strayActions,
    'then wins': then.outcome === 'won',
    'then crashes': then.outcome === 'crashed',
    'then never ends': then.outcome === 'endless',
    'then on route': then.outcome === 'stopped' && then.endProgress === then.progress,
    'then back on route': then.outcome === 'stopped' && then.endProgress >= 0,
  };
};

/** Whole teaching moves, as a teacher might name them. */
const tactic: Describe = (scene, { edit, next, distance, walk, isSolved }, spot) => {
  const { sequence, index, old, fresh, parent, otherBody, following, isSwitch } = spot;
  const cutsAction = spot.cutsAction && !scene.isSound;
  const belongs = (head: Head | undefined): boolean =>
    head !== undefined && scene.goal.tally.headIn(spot.place, head) > 0;
  const isLast = following === undefined;
  const cutsAfterBranch = cutsAction && sequence.some((block, other) => other < index && isBranch(block));
  const trimsBranch = cutsAction && isBranch(parent) && sequence.length > 1;
  const isAlone = cutsAction && sequence.length === 1;
  return {
    'tactic: finish': isSolved && (edit.kind !== 'change' || isSwitch),
    'tactic: build on what is there': buildsTowards(scene.goal.program, { edit, next }),
    'tactic: cut a twin': spot.first < index,
    'tactic: cut after a branch': cutsAfterBranch,
    'tactic: cut the last after a branch': cutsAfterBranch && isLast,
    'tactic: cut back to the first': cutsAction && isContainer(following) && index > 0,
    'tactic: cut the only lead-in': cutsAction && isContainer(following) && index === 0,
    'tactic: cut the only lead-in of a loop':
      cutsAction && isContainer(following) && index === 0 && isRepeating(parent),
    'tactic: trim a branch': trimsBranch,
    'tactic: trim a branch from its end': trimsBranch && isLast,
    'tactic: trim a stranger from a branch': trimsBranch && !belongs(old),
    'tactic: trim a plain list': cutsAction && isLast && !isBranch(parent) && !sequence.some(isContainer),
    'tactic: clear a wrong branch': isAlone && isBranch(parent) && !belongs(old),
    'tactic: clear a copied branch':
      isAlone && otherBody !== undefined && isSameProgram(otherBody, sequence) && !belongs(old),
    'tactic: clear a loop': isAlone && isRepeating(parent),
    'tactic: put the test right': isSwitch && isBranch(old) && distance < scene.distance,
    'tactic: put the turn right': isSwitch && isTurn(old) && belongs(fresh),
    'tactic: loop the branch':
      edit.kind === 'wrap' && isRepeating(fresh) && edit.count === 1 && isBranch(old),
    'tactic: carry on':
      edit.kind === 'add' &&
      belongs(fresh) &&
      spot.blocksBefore === scene.size &&
      scene.walk.progress > 0 &&
      walk.progress > scene.walk.progress,
  };
};

const GROUPS = [what, where, fit, effectOnText, effectOnRun, tactic];

/**
 * What a teacher might notice about an edit. No trait names a direction, a cell or a puzzle, so each
 * means the same in any maze and with left and right swapped.
 */
export function traitsOf(scene: Scene, candidate: Candidate): number[] {
  const spot = new Spot(scene, candidate);
  const values: number[] = [];
  for (const describe of GROUPS) {
    const traits = describe(scene, candidate, spot);
    for (const name in traits) values.push(Number(traits[name]));
  }
  return values;
}

/** The names of the values of `traitsOf`, which are the same for every candidate. */
export function traitNames(scene: Scene): string[] {
  const [candidate] = scene.candidates;
  return GROUPS.flatMap((describe) => Object.keys(describe(scene, candidate, new Spot(scene, candidate))));
}
