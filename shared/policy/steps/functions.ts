import { applyEdit, blocksFrom, type Edit } from '../../language/edit';
import { listEdits } from '../../edits/enumerate';
import { applyEdits, type Step } from '../../edits/step';
import type { Field } from '../../language/blocks';
import { definitionsOf, findDefinition } from '../../language/functions';
import { blockAt, isSameProgram, type Program } from '../../language/program';
import type { MeasuredProgram } from '../targets/measured-program';
import { writtenOut, type CopyFinder } from './copies';

/** Steps that make or fill one of the target's functions from what is written out, and call it for every copy. */
export function proposeFunctions({ program, target }: MeasuredProgram, finder: CopyFinder): Step[] {
  return definitionsOf(target.program).flatMap(({ field, bodies: [wanted] }): Step[] => {
    const own = findDefinition(program, field);
    const head = { type: 'call', field };
    if (own >= 0 && program[own].bodies[0].length > 0) {
      const uses = findReuses(program, field);
      return uses.length > 0
        ? [{ openings: uses, repeats: uses, ...callingEveryCopy(program, field, []) }]
        : [];
    }
    const stretches = finder.stretchesLike(writtenOut(wanted, target.program));
    if (stretches.length === 0) return [];
    const [first] = stretches;
    const repeats = stretches.filter((other) =>
      isSameProgram(blocksFrom(program, other.at, other.count), blocksFrom(program, first.at, first.count)),
    );
    const making: Edit[] =
      own < 0
        ? [{ kind: 'extract', ...first, head }]
        : [
            { kind: 'move', ...first, to: [own, 0, 0] },
            { kind: 'add', at: first.at, head },
          ];
    return [{ openings: making.slice(0, 1), repeats, ...callingEveryCopy(program, field, making) }];
  });
}

function findReuses(program: Program, name: Field): Extract<Edit, { kind: 'reuse' }>[] {
  return listEdits(program, 'reuse', []).flatMap((edit) =>
    edit.kind === 'reuse' && edit.head.field === name ? [edit] : [],
  );
}

function callingEveryCopy(program: Program, name: Field, making: readonly Edit[]): Omit<Step, 'openings'> {
  const edits = [...making];
  let to = applyEdits(program, making);
  for (;;) {
    // A function that only calls itself would be its own copy for ever.
    const reuse = findReuses(to, name).find(({ at, count }) => count > 1 || blockAt(to, at)?.field !== name);
    if (!reuse) return { kind: 'function', edits, to };
    edits.push(reuse);
    to = applyEdit(to, reuse);
  }
}
