import type { Edit } from '../edits/edit';
import { listEdits } from '../edits/enumerate';
import { definitionsOf, findDefinition } from '../language/functions';
import { indexOf, isSameProgram, listBlocks, sequenceAt, type Program } from '../language/program';

/** The edits that make, fill, use or inline a function in a way that the target has use for. */
export function functionEdits(program: Program, target: Program): Edit[] {
  const making = definitionsOf(target).flatMap(({ field, bodies: [body] }): Edit[] => {
    const own = findDefinition(program, field);
    if (body.length === 0 || (own >= 0 && program[own].bodies[0].length > 0)) return [];
    const count = body.length;
    return listBlocks(program)
      .filter(({ path }) =>
        isSameProgram(sequenceAt(program, path).slice(indexOf(path), indexOf(path) + count), body),
      )
      .slice(0, 1)
      .map(({ path: at }) =>
        own < 0
          ? { kind: 'extract', at, count, head: { type: 'call', field } }
          : { kind: 'move', at, count, to: [own, 0, 0] },
      );
  });
  return definitionsOf(program).length === 0
    ? making
    : [...making, ...listEdits(program, 'reuse', []), ...listEdits(program, 'inline', [])];
}

/** Whether the edit turns written-out blocks into a function's, or back. */
export function isFunctionEdit(program: Program, edit: Edit): boolean {
  if (edit.kind === 'move')
    return edit.to.length === 3 && definitionsOf(program).at(edit.to[0])?.bodies[0].length === 0;
  return edit.kind === 'extract' || edit.kind === 'reuse' || edit.kind === 'inline';
}
