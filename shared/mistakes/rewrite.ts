import { splice } from '../language/edit';
import { isDefinition } from '../language/functions';
import { printProgram } from '../language/print';
import {
  allBlocks,
  depthOf,
  findFollowedFinal,
  sizeOf,
  withBodies,
  type Block,
  type Path,
  type Program,
} from '../language/program';
import { LIMITS } from '../limits';
import type { Random } from '../random';
import { isSolved, keepsLocks, type Task } from '../task/task';
import { findBrokenLimit } from '../task/toolbox';
import type { MistakeSite, KnownMisconception, Rewrite } from './misconception';

/** What one misconception makes of a program. */
export interface Mistake {
  readonly misconception: KnownMisconception;
  readonly program: Program;
  /** The block where it shows, in the program that was meant. Missing if it shows everywhere. */
  readonly at?: Path;
  /** About the share of learners who would write it. */
  readonly weight: number;
}

const weightOf = ({ weight = 1 }: Rewrite): number => weight;
const totalWeight = (rewrites: readonly Rewrite[]): number =>
  rewrites.reduce((sum, one) => sum + weightOf(one), 0);

/** Whether the task's editor lets one build the program. It may have empty bodies. */
export function canBuild(task: Task, program: Program): boolean {
  return (
    sizeOf(program) <= LIMITS.programBlocks &&
    depthOf(program) <= LIMITS.programDepth &&
    allBlocks(program).every(({ field }) => typeof field !== 'number' || field <= LIMITS.repeatCount) &&
    !findFollowedFinal(program) &&
    !findBrokenLimit(task, program) &&
    keepsLocks(task, program)
  );
}

/** All that the misconception can make of the program, whether or not it can be built or is wrong. It runs almost nothing. */
export function listRewrites(task: Task, program: Program, misconception: KnownMisconception): Mistake[] {
  const { prevalence, strength } = misconception;
  if (strength === 'everywhere') {
    const whole = rewriteThroughout(task, program, (site) => misconception.rewrite(site).at(0));
    return whole === program ? [] : [{ misconception, program: whole, weight: prevalence }];
  }
  const sites: MistakeSite[] = [];
  rewriteThroughout(task, program, (site) => {
    sites.unshift(site);
    return undefined;
  });
  const found = sites.flatMap((site) => {
    const rewrites = misconception.rewrite(site);
    const total = Math.max(1, totalWeight(rewrites));
    return rewrites.map((rewrite) => ({ site, rewrite, chance: (strength * weightOf(rewrite)) / total }));
  });
  const shared = Math.max(
    1,
    found.reduce((sum, { chance }) => sum + chance, 0),
  );
  return found.map(({ site: { path }, rewrite: { blocks, takes = 0 }, chance }) => ({
    misconception,
    program: splice(program, path, 1 + takes, blocks),
    at: path,
    weight: (prevalence * chance) / shared,
  }));
}

/** The distinct programs that the misconception makes of a right one, which can be built and are not solved. */
export function wrongProgramsOf(task: Task, right: Program, misconception: KnownMisconception): Mistake[] {
  return mergeAlike(listRewrites(task, right, misconception)).filter(({ program }) => isWrong(task, program));
}

export function isWrong(task: Task, program: Program): boolean {
  return canBuild(task, program) && !isSolved(task, program);
}

/** One for each program, with the weights added up, heaviest first. Its likeliest cause names it. */
export function mergeAlike(mistakes: readonly Mistake[]): Mistake[] {
  const merged = new Map<string, Mistake>();
  for (const mistake of mistakes.toSorted((a, b) => b.weight - a.weight)) {
    const text = printProgram(mistake.program);
    const first = merged.get(text);
    merged.set(text, first ? { ...first, weight: first.weight + mistake.weight } : mistake);
  }
  return [...merged.values()].sort((a, b) => b.weight - a.weight);
}

/** What one learner who holds the misconception writes for a program. Blocks that are `settled` stay as they are. */
export function misconceive(
  task: Task,
  program: Program,
  misconception: KnownMisconception,
  random: Random,
  settled?: ReadonlySet<Block>,
): Program {
  const { strength } = misconception;
  const choose = (site: MistakeSite): Rewrite | undefined => {
    const rewrites = misconception.rewrite(site);
    if (rewrites.length === 0 || strength === 'everywhere') return rewrites.at(0);
    const shows = random.next() < strength * Math.min(1, totalWeight(rewrites));
    return shows ? rewrites[random.weighted(rewrites.map(weightOf))] : undefined;
  };
  return rewriteThroughout(task, program, choose, settled);
}

/** Offers every block that is not locked, from the last to the first. Gives the same array if nothing changes. */
function rewriteThroughout(
  task: Task,
  program: Program,
  choose: (site: MistakeSite) => Rewrite | undefined,
  settled?: ReadonlySet<Block>,
): Program {
  const visit = (meant: Program, prefix: Path, parent?: Block): Program => {
    let blocks = meant;
    for (let index = meant.length - 1; index >= 0; index--) {
      let block = meant[index];
      if (settled?.has(block)) continue;
      const path = [...prefix, index];
      const bodies = block.bodies.map((body, at) => visit(body, [...path, at], meant[index]));
      if (bodies.some((body, at) => body !== block.bodies[at])) {
        block = withBodies(block, bodies);
        blocks = blocks.with(index, block);
      }
      if (block.locks) continue;
      const previous = index > 0 && !isDefinition(meant[index - 1]) ? meant[index - 1] : undefined;
      const rewrite = choose({
        task,
        program,
        path,
        block,
        previous,
        parent,
        following: blocks.slice(index + 1),
      });
      if (rewrite) blocks = blocks.toSpliced(index, 1 + (rewrite.takes ?? 0), ...rewrite.blocks);
    }
    return blocks;
  };
  return visit(program, []);
}
