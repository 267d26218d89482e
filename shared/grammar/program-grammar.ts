import { getOrCreate } from '../collections';
import { splice } from '../language/edit';
import { belongsTo } from '../language/blocks';
import { countDefinitions, isDefinition } from '../language/functions';
import { parseProgram } from '../language/parse';
import { allBlocks, listBlocks, type Program } from '../language/program';
import type { World } from '../world/world';
import { fragmentAt, nestingOf, placeAt, standardise, tokensOf, type Fragment } from './fragments';
import { induceGrammar } from './induce';
import type { Pcfg } from './pcfg';

/** A grammar of fragments. See fragments.ts. */
export type ProgramGrammar = Pcfg;

/** The task's own solutions count as this many programs of the corpus, shared among them. */
const SOLUTIONS_WEIGHT = 12;
const RULE_COST = 1;

const corpora = new Map<World, Program[]>();

/** The world's correct programs, less those with blocks that it lacks. */
export function corpusOf(world: World): Program[] {
  const belongs = (program: Program): boolean => allBlocks(program).every((block) => belongsTo(world, block));
  return getOrCreate(corpora, world, () => world.corpus.map(parseProgram).filter(belongs));
}

/** Learns from the world's corpus of correct programs, these solutions, and their unfinished stages. */
export function learnProgramGrammar(world: World, solutions: readonly Program[]): ProgramGrammar {
  const hasFunctions = (program: Program): boolean => countDefinitions(program) > 0;
  const corpus = corpusOf(world).filter((program) => !hasFunctions(program) || solutions.some(hasFunctions));
  const corpusInputs = toInputs(corpus.flatMap(listFragments));
  const finished = toInputs(solutions.flatMap(listFragments));
  const copies = Array.from(
    { length: Math.ceil(SOLUTIONS_WEIGHT / (solutions.length || 1)) },
    () => finished,
  );
  const unfinished = toInputs([...new Set(solutions.flatMap(listUnwrappedStages).flatMap(listFragments))]);
  return induceGrammar([corpusInputs, ...copies, unfinished].flat(), { ruleCost: RULE_COST });
}

/** A fragment looks back and never ahead, so these also cover every stage of writing the program in order. */
function listFragments(program: Program): Fragment[] {
  return listBlocks(program).flatMap(({ block, path }) => [
    fragmentAt(program, path),
    nestingOf(placeAt(program, path), block),
  ]);
}

/** A learner may write a body first, and then put the loop or the decision around it. */
function listUnwrappedStages(solution: Program): Program[] {
  return listBlocks(solution)
    .filter(({ block }) => block.bodies.length > 0 && !isDefinition(block))
    .map(({ block, path }) => splice(solution, path, 1, block.bodies[0]));
}

function toInputs(fragments: readonly Fragment[]): string[][] {
  const inputs = new Map(
    [...new Set(fragments)].map((fragment) => [fragment, standardise(tokensOf(fragment))]),
  );
  return fragments.map((fragment) => inputs.get(fragment) ?? []);
}
