import { printFormula } from '../core/how';
import type { Rule } from '../core/rule';
import { demonstrate, newStudent, think, type Reflect, type Student } from '../core/student';
import { printPattern } from '../core/where';
import { ALGEBRA_DOMAIN, leftOf, perceiveTable, rightOf, stepOf } from './domain';
import { learnAlgebraGrammar, splitStep } from './grammar';
import { TABLE_1 } from './table';

export interface ProblemTried {
  /** Missing when the learner asks for a demonstration. */
  readonly step?: string;
  readonly rejected: readonly string[];
  /** Its rules afterwards. */
  readonly rules: readonly string[];
}

export interface Verdict {
  readonly problem: string;
  readonly step: string;
  readonly probability: number;
  readonly accepted: boolean;
  readonly acceptedInPaper: boolean;
}

export interface Replication {
  readonly demonstration: { readonly problem: string; readonly step: string };
  readonly rules: readonly string[];
  readonly attempts: readonly {
    problem: string;
    withoutReflection: ProblemTried;
    withReflection: ProblemTried;
  }[];
  readonly verdicts: readonly Verdict[];
}

const PAPER_PROBLEMS = ['4x = 12', '-x = 2'];
const DEMONSTRATION = { problem: '3x = 6', step: 'divide 3' };

/** Teaches one step, then sets each problem afresh. An input passes if its probability is above the threshold. */
export function replicateAlgebra(problems: readonly string[] = PAPER_PROBLEMS, threshold = 0): Replication {
  const grammar = learnAlgebraGrammar();
  const reflect: Reflect = ({ input }) =>
    grammar.parse(input).probability > threshold ? undefined : `The grammar cannot produce “${input}”.`;
  const { student } = demonstrate(
    newStudent(ALGEBRA_DOMAIN),
    perceiveTable(grammar, [DEMONSTRATION.problem]),
    {
      ...splitStep(DEMONSTRATION.step),
      focus: [leftOf(0), rightOf(0)],
      selection: stepOf(0),
    },
  );
  const attempt = (problem: string, check?: Reflect): ProblemTried => {
    const thought = think(student, perceiveTable(grammar, [problem]), check);
    const [step] = thought.proposals.map(({ act }) => `${act.action} ${act.input}`);
    const rejected = thought.stopped.map(({ act }) => `${act.action} ${act.input}`);
    return { step, rejected, rules: printRules(thought.student) };
  };
  return {
    demonstration: DEMONSTRATION,
    rules: printRules(student),
    attempts: problems.map((problem) => ({
      problem,
      withoutReflection: attempt(problem),
      withReflection: attempt(problem, reflect),
    })),
    verdicts: TABLE_1.flatMap(({ problem, invalid, valid }) =>
      [invalid, valid].map((step) => {
        const { probability } = grammar.parse(splitStep(step).input);
        return {
          problem,
          step,
          probability,
          accepted: probability > threshold,
          acceptedInPaper: step === valid,
        };
      }),
    ),
  };
}

function printRules({ rules }: Student): string[] {
  return rules.filter(({ when }) => when.length > 0).map(printRule);
}

function printRule({ action, how, where, when }: Rule): string {
  const letter = (variable: number): string => String.fromCharCode(65 + variable);
  const clauses = when.map((clause) =>
    clause
      .map(({ predicate, variables, negated }) => {
        const letters = variables.map(letter);
        return predicate
          .replace(/%/g, () => letters.shift() ?? '')
          .replace(' is ', negated ? ' is not ' : ' is ');
      })
      .join(' and '),
  );
  const places = where
    .map((pattern, variable) => `${letter(variable)} = ${printPattern(pattern)}`)
    .join('; ');
  const condition = clauses.includes('') ? '' : ` if ${clauses.join(', or ')}`;
  return `Write “${action} ${printFormula(how, (argument) => letter(argument + 1))}” in A${condition} (${places})`;
}
