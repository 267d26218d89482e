import type { Edit } from '../language/edit';
import type { Path, Program } from '../language/program';
import {
  fragmentAt,
  fragmentFrom,
  fragmentsCreatedBy,
  standardOf,
  standardise,
  tokensOf,
  type Fragment,
} from './fragments';
import { createParser, type Parser } from './parser';
import type { ParseTree } from './pcfg';
import type { ProgramGrammar } from './program-grammar';
import { explain, type Grounds } from './reasons';
import { listSentences } from './sentences';

export interface Verdict extends Grounds {
  readonly allowed: boolean;
  /** That of the least likely fragment that the edit creates, or 1 if it creates none. */
  readonly probability: number;
  /** That fragment's tokens: the place, the previous block (where it matters) and the block. */
  readonly fragment: readonly string[];
  /** Missing if there is no fragment, or it cannot be parsed. */
  readonly tree?: ParseTree;
}

export interface Checker {
  allows(program: Program, edit: Edit): boolean;
  judge(program: Program, edit: Edit): Verdict;
  /** Judges a block that is already in a program. */
  judgeBlock(program: Program, path: Path): Verdict;
}

/** Rejects an edit whose probability is no more than `threshold`. */
export function createChecker(grammar: ProgramGrammar, threshold: number): Checker {
  // A hint judges hundreds of fragments, so all that parse are listed once. Only a verdict needs a parse tree.
  const probabilities = new Map<Fragment | undefined, number>();
  for (const { tokens, probability } of [...listSentences(grammar, 2), ...listSentences(grammar, 3)])
    probabilities.set(fragmentFrom(tokens), probability);
  const probabilityOf = (fragment: Fragment | undefined): number =>
    fragment === undefined ? 1 : (probabilities.get(standardOf(fragment)) ?? 0);
  const parses = (tokens: readonly string[]): boolean => probabilityOf(fragmentFrom(tokens)) > 0;
  let parser: Parser | undefined;

  const findWeakest = (program: Program, edit: Edit): Fragment | undefined => {
    let weakest: Fragment | undefined;
    let least = Infinity;
    for (const fragment of fragmentsCreatedBy(program, edit)) {
      const probability = probabilityOf(fragment);
      if (probability >= least) continue;
      weakest = fragment;
      least = probability;
    }
    // A block that is out of place already may still have its field put right.
    const isNoWorse =
      edit.kind === 'change' && least <= threshold && least >= probabilityOf(fragmentAt(program, edit.at));
    return isNoWorse ? undefined : weakest;
  };

  const verdictOn = (weakest: Fragment | undefined, edit?: Edit): Verdict => {
    const probability = probabilityOf(weakest);
    const fragment = weakest === undefined ? [] : tokensOf(weakest);
    parser ??= createParser(grammar);
    const { tree } = parser.parse(standardise(fragment));
    const allowed = probability > threshold;
    return {
      allowed,
      probability,
      ...explain(edit, fragment, allowed, parses),
      fragment,
      ...(tree && { tree: withTokens(tree, fragment) }),
    };
  };

  return {
    allows: (program, edit) => probabilityOf(findWeakest(program, edit)) > threshold,
    judge: (program, edit) => verdictOn(findWeakest(program, edit), edit),
    judgeBlock: (program, path) => verdictOn(fragmentAt(program, path)),
  };
}

/** Puts back the sides and directions that `standardise` took away. */
function withTokens(tree: ParseTree, tokens: readonly string[]): ParseTree {
  const token = tokens[tree.from];
  return tree.token === undefined
    ? { ...tree, children: tree.children.map((child) => withTokens(child, tokens)) }
    : { ...tree, symbol: `“${token}”`, token };
}
