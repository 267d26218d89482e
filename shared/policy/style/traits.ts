import { FUNCTION_EDITS } from '../../language/edit';
import { isDefinition } from '../../language/functions';
import { isBranch, isLoop, type Head } from '../../language/blocks';
import { isSameProgram, sequenceAt, sizeOf, type Block } from '../../language/program';
import { wrapsRightBody, type Assessment } from '../candidates/assessment';
import {
  countDoubleTurns,
  countEmptyBodies,
  buildsTowards,
  isStep,
  isTurn,
  sharedPrefix,
} from '../targets/shape';
import type { Candidate } from '../candidates/shortlist';
import { placeAt } from '../targets/tally';
import { hasSequence } from '../targets/targets';
import { EditSite } from './edit-site';

/** Each is a yes or no, or a number from -1 to 1. */
type Traits = Record<string, number | boolean>;
type Describe = (assessment: Assessment, candidate: Candidate, site: EditSite) => Traits;

const scaled = (value: number, most: number): number => Math.max(-1, Math.min(1, value / most));
const isContainer = (block: Block | undefined): boolean => block !== undefined && block.bodies.length > 0;

const what: Describe = ({ program }, { edit }, { old, fresh, isSwitch, touched }) => {
  const { kind } = edit;
  const subject = kind === 'add' || kind === 'wrap' ? fresh : old;
  return {
    remove: kind === 'remove',
    unwrap: kind === 'unwrap',
    change: kind === 'change',
    add: kind === 'add',
    wrap: kind === 'wrap',
    move: kind === 'move',
    'for a function':
      FUNCTION_EDITS.includes(kind) || (kind === 'move' && isDefinition(program[edit.to[0]] ?? old)),
    switch: isSwitch,
    'switch test': isSwitch && isBranch(old),
    'switch turn': isSwitch && isTurn(old),
    replace: kind === 'change' && !isSwitch,
    'of step': isStep(subject),
    'of turn': isTurn(subject),
    'of branch': isBranch(subject),
    'of loop': isLoop(subject),
    'of many': sizeOf(touched) > 1,
  };
};

const where: Describe = (assessment, { edit }, site) => {
  const { at, sequence, index, first, old, parent, previous, following } = site;
  const isAdd = edit.kind === 'add';
  return {
    'top level': at.length === 1,
    'in loop': isLoop(parent),
    'in then': isBranch(parent) && at.at(-2) === 0,
    'in else': at.at(-2) === 1,
    'first in sequence': first === 0,
    'last in sequence': following === undefined,
    'alone in sequence': !isAdd && sequence.length === 1,
    'first action': !isAdd && site.isAt(assessment.firstAction),
    'last action': !isAdd && site.isAt(assessment.lastAction),
    'at end': site.blocksBefore === assessment.size,
    position: site.blocksBefore / Math.max(1, assessment.size),
    'just before container': isContainer(following),
    'container later': sequence.findLastIndex(isContainer) > index,
    'container earlier': sequence.some((block, other) => other < index && isContainer(block)),
    'after turn': isTurn(previous),
    'before turn': isTurn(following),
    'cancelled turn':
      isTurn(old) && [previous, following].some((block) => isTurn(block) && block?.field !== old?.field),
    'first useful': site.isAt(assessment.usefulPlaces[0]),
    'last useful': site.isAt(assessment.usefulPlaces.at(-1)),
    'first useful cut': site.isAt(assessment.usefulCuts[0]),
    'last useful cut': site.isAt(assessment.usefulCuts.at(-1)),
    'first misplaced': site.isAt(assessment.misplaced[0]?.path),
    'last misplaced': site.isAt(assessment.lastMisplacedAction),
    'first difference': site.isAt(assessment.blocks[assessment.prefix]?.path),
  };
};

const fit: Describe = (assessment, candidate, { at, sequence, old, fresh, parent, otherBody, place }) => {
  const { edit, next } = candidate;
  const { tally, program } = assessment;
  const wanted = assessment.target.tally;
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
    'makes its sequence right':
      edit.kind !== 'move' &&
      edit.kind !== 'extract' &&
      hasSequence(assessment.target, place, sequenceAt(next, at)),
    'wraps the right body': wrapsRightBody(assessment, candidate),
    'wraps a wrong body': edit.kind === 'wrap' && !wrapsRightBody(assessment, candidate),
    'spoils its sequence': hasSequence(assessment.target, place, sequence),
    'other body is alike': otherBody !== undefined && isSameProgram(otherBody, sequence),
  };
};

const effectOnText: Describe = (assessment, { next, size, distance, isSolved }) => {
  const prefix = sharedPrefix(next, assessment.target.program);
  const emptyBodies = countEmptyBodies(next);
  const doubleTurns = countDoubleTurns(next);
  return {
    solves: isSolved,
    nearer: distance < assessment.distance,
    further: distance > assessment.distance,
    gain: scaled(assessment.distance - distance, 3),
    'prefix grows': prefix > assessment.prefix,
    'prefix shrinks': prefix < assessment.prefix,
    'prefix gain': scaled(prefix - assessment.prefix, 3),
    'leaves a prefix': prefix === size,
    'empties a body': emptyBodies > assessment.emptyBodies,
    'fills a body': emptyBodies < assessment.emptyBodies,
    'fewer double turns': doubleTurns < assessment.doubleTurns,
    'more double turns': doubleTurns > assessment.doubleTurns,
  };
};

const effectOnRun: Describe = ({ run, furthestUseful }, { run: then }, site) => {
  const crash = run.outcome === 'crashed' ? run.culprit : undefined;
  return {
    'at departure': site.isAt(run.departure),
    'before departure': site.isBefore(run.departure),
    'after departure': site.isAfter(run.departure),
    'at crash': site.isAt(crash),
    'after crash': site.isAfter(crash),
    'gets further': then.progress > run.progress,
    'gets less far': then.progress < run.progress,
    'furthest of the useful': then.progress >= furthestUseful,
    'progress gain': scaled(then.progress - run.progress, 4),
    'strays less': then.progress === run.progress && then.strayActions < run.strayActions,
    'then wins': then.outcome === 'won',
    'then crashes': then.outcome === 'crashed',
    'then never ends': then.outcome === 'endless',
    'then on route': then.outcome === 'stopped' && then.endProgress === then.progress,
    'then back on route': then.outcome === 'stopped' && then.endProgress >= 0,
  };
};

/** Whole teaching moves, as a teacher might name them. */
const tactic: Describe = (assessment, { edit, next, distance, run, isSolved }, site) => {
  const { sequence, index, old, fresh, parent, otherBody, following, isSwitch } = site;
  const cutsAction = site.cutsAction && !assessment.isSound;
  const belongs = (head: Head | undefined): boolean =>
    head !== undefined && assessment.target.tally.headIn(site.place, head) > 0;
  const isLast = following === undefined;
  const cutsAfterBranch = cutsAction && sequence.some((block, other) => other < index && isBranch(block));
  const trimsBranch = cutsAction && isBranch(parent) && sequence.length > 1;
  const isAlone = cutsAction && sequence.length === 1;
  return {
    'tactic: finish': isSolved && (edit.kind !== 'change' || isSwitch),
    'tactic: build on what is there': buildsTowards(assessment.target.program, { edit, next }),
    'tactic: cut a twin': site.first < index,
    'tactic: cut after a branch': cutsAfterBranch,
    'tactic: cut the last after a branch': cutsAfterBranch && isLast,
    'tactic: cut back to the first': cutsAction && isContainer(following) && index > 0,
    'tactic: cut the only lead-in': cutsAction && isContainer(following) && index === 0,
    'tactic: cut the only lead-in of a loop':
      cutsAction && isContainer(following) && index === 0 && isLoop(parent),
    'tactic: trim a branch': trimsBranch,
    'tactic: trim a branch from its end': trimsBranch && isLast,
    'tactic: trim a stranger from a branch': trimsBranch && !belongs(old),
    'tactic: trim a plain list': cutsAction && isLast && !isBranch(parent) && !sequence.some(isContainer),
    'tactic: clear a wrong branch': isAlone && isBranch(parent) && !belongs(old),
    'tactic: clear a copied branch':
      isAlone && otherBody !== undefined && isSameProgram(otherBody, sequence) && !belongs(old),
    'tactic: clear a loop': isAlone && isLoop(parent),
    'tactic: put the test right': isSwitch && isBranch(old) && distance < assessment.distance,
    'tactic: put the turn right': isSwitch && isTurn(old) && belongs(fresh),
    'tactic: loop the branch': edit.kind === 'wrap' && isLoop(fresh) && edit.count === 1 && isBranch(old),
    'tactic: carry on':
      edit.kind === 'add' &&
      belongs(fresh) &&
      site.blocksBefore === assessment.size &&
      assessment.run.progress > 0 &&
      run.progress > assessment.run.progress,
  };
};

const GROUPS = [what, where, fit, effectOnText, effectOnRun, tactic];

/**
 * What a teacher might notice about an edit. No trait names a direction, a cell or a puzzle, so each
 * means the same in any maze and with left and right swapped.
 */
export function traitsOf(assessment: Assessment, candidate: Candidate): number[] {
  const site = new EditSite(assessment, candidate);
  const values: number[] = [];
  for (const describe of GROUPS) {
    const traits = describe(assessment, candidate, site);
    for (const name in traits) values.push(+traits[name]);
  }
  return values;
}

/** The names of the values of `traitsOf`, which are the same for every candidate. */
export function traitNames(assessment: Assessment): string[] {
  const [candidate] = assessment.candidates;
  return GROUPS.flatMap((describe) =>
    Object.keys(describe(assessment, candidate, new EditSite(assessment, candidate))),
  );
}
