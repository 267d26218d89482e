import { BLOCKS, type Head } from '../../shared/language/blocks';
import { isCall, isDefinition } from '../../shared/language/functions';
import { makeBlock, type Program } from '../../shared/language/program';
import { keepsRules, wins, type Task } from '../../shared/task/task';
import { placeableHeads } from '../../shared/task/toolbox';

export const isValid = (task: Task, program: Program) => wins(task, program) && keepsRules(task, program);

/** Every program of each size up to `largest`, by size. */
function everyProgram(heads: readonly Head[], largest: number) {
  const programs: Program[][] = [[[]]];
  const bodiesOf = (count: number, size: number): Program[][] =>
    count === 0
      ? size === 0
        ? [[]]
        : []
      : programs
          .slice(0, size + 1)
          .flatMap((firsts, used) =>
            firsts.flatMap((first) => bodiesOf(count - 1, size - used).map((rest) => [first, ...rest])),
          );
  for (let size = 1; size <= largest; size++) {
    const found = heads.flatMap(({ type, field }) =>
      programs.flatMap((tails, tailSize) =>
        BLOCKS[type].isFinal && tailSize > 0
          ? []
          : bodiesOf(BLOCKS[type].bodyCount, size - 1 - tailSize).flatMap((bodies) =>
              tails.map((tail) => [makeBlock(type, field, ...bodies), ...tail]),
            ),
      ),
    );
    programs.push(found);
  }
  return programs;
}

/** The size of the shortest valid program with at most one function and no recursion, or -1. */
export function shortestByTrying(
  task: Task,
  largest: number,
  isWanted: (program: Program) => boolean = () => true,
) {
  const heads = placeableHeads(task).filter((head) => !isDefinition(head));
  const definition = placeableHeads(task).find(isDefinition);
  const plain = everyProgram(
    heads.filter((head) => !isCall(head)),
    largest,
  );
  const calling = definition ? everyProgram(heads, largest - 1) : [];
  // An endless loop that keeps putting things down would otherwise run for all the steps that are allowed.
  const capped = { ...task, world: { ...task.world, mostRounds: task.world.mostRounds ?? 1000 } };
  const isGood = (program: Program) => isValid(capped, program) && isWanted(program);
  const withFunction = (size: number) =>
    plain
      .slice(0, size)
      .some((bodies, used) =>
        bodies.some((body) =>
          calling[size - used - 1].some((main) =>
            isGood([makeBlock('function', definition!.field, body), ...main]),
          ),
        ),
      );
  return plain.findIndex((programs, size) => programs.some(isGood) || (definition && withFunction(size)));
}
