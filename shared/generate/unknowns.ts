import type { Program } from '../language/program';
import type { DrawingFile, ItemFile } from '../world/drawing-file';
import { NOTHING, type Item } from '../world/grid';
import { squareOf } from '../world/terrain';
import { cellAt, placeOf, type Place } from '../world/transform-drawing';
import { amountOf } from './contents';
import type { Context } from './context';
import { countGrids, redrawn, type Puzzle } from './puzzle';
import { isUnderfoot, sensorAt, type Style } from './style';

type Unknown = Pick<ItemFile, 'kind' | 'amount' | 'upTo'>;

/** More would make every run and hint slow. */
const MOST_GRIDS = 256;
const AMOUNTS = [0, 1, 2, 3, 4];

/** The certain squares whose item the program tests, in the order of its run. */
export function testedPlaces(
  context: Context,
  puzzle: Puzzle,
  drawing: DrawingFile,
  program: Program,
): Place[] {
  const alone = redrawn(context, puzzle, [drawing]);
  const places = new Map<number, Place>();
  context.run(alone, { ...alone.grids[0], isOneOfSeveral: true }, program, (kind, state, path) => {
    const item = state.grid.items[state.grid.itemIndexes[state.square]] as Item | undefined;
    if (
      kind === 'test' &&
      isUnderfoot(sensorAt(program, path)) &&
      !item?.isKindUnknown &&
      !item?.isAmountUnknown
    )
      places.set(state.square, placeOf(state));
  });
  return [...places.values()];
}

/** Covers as many of the tested squares as the program can cope with. */
export function withUnknowns(
  context: Context,
  puzzle: Puzzle,
  drawing: DrawingFile,
  style: Style,
): DrawingFile {
  const [program] = puzzle.solutions;
  let covered = drawing;
  for (const place of context.random.shuffled(testedPlaces(context, puzzle, drawing, program))) {
    const unknown = findUnknown(context, puzzle, drawing, place, style);
    const next = unknown && withItem(covered, place, unknown);
    if (next && countGrids([next]) <= MOST_GRIDS / style.drawings) covered = next;
  }
  // Squares that can each vary may not be able to vary together.
  return covered === drawing || context.wins(redrawn(context, puzzle, [covered]), program)
    ? covered
    : drawing;
}

export function withItem(drawing: DrawingFile, place: Place, content: Unknown): DrawingFile {
  const others = (drawing.items ?? []).filter(
    ({ row, column }) => row !== place.row || column !== place.column,
  );
  const items = [...others, { ...place, ...content }].sort((a, b) => a.row - b.row || a.column - b.column);
  return { ...drawing, items };
}

/** A cloud or a range of amounts for this square, with each of which the first solution wins, and not in the same way. */
export function findUnknown(
  context: Context,
  puzzle: Puzzle,
  drawing: DrawingFile,
  place: Place,
  style: Style,
): Unknown | undefined {
  const { world, solutions } = puzzle;
  const bare = withItem(drawing, place, { kind: NOTHING });
  const [grid] = redrawn(context, { ...puzzle, wanted: {} }, [bare]).grids;
  const index = grid.itemIndexes[squareOf(grid, cellAt(place))];
  const answersWith = (name: string, amount: number): string | undefined => {
    const kind = world.items.find((other) => other.name === name);
    const items = grid.items.with(index, {
      ...grid.items[index],
      kind: name,
      amount: kind ? amountOf({ kind, amount }) : 0,
      // A square that is unknown may ask less of a program than one that is certain, or more.
      isAmountUnknown: amount === 0,
    });
    let answers = '';
    const { outcome } = context.run(
      puzzle,
      { ...grid, items, isOneOfSeveral: true },
      solutions[0],
      (step, _state, _path, passed) => {
        if (step === 'test') answers += Number(passed);
      },
    );
    return outcome === 'won' ? answers : undefined;
  };
  const own = drawing.items?.find(({ row, column }) => row === place.row && column === place.column);
  const drawn = [own, ...(drawing.items ?? [])].flatMap((item) => item?.kind ?? []);
  const kinds = [...new Set([...drawn, ...style.kinds, ...world.items.map(({ name }) => name)])].filter(
    (kind) => kind !== NOTHING,
  );

  const findRange = (): Unknown | undefined => {
    const isHiding = (kind: string): number => Number(world.sprites.items[kind]?.hidesAmount === true);
    for (const kind of kinds.toSorted((a, b) => isHiding(b) - isHiding(a))) {
      const answers = AMOUNTS.map((amount) => answersWith(kind, amount));
      const fits = (amount: number): boolean => answers[amount] !== undefined;
      const [least, most] = [1, 2, 3].every(fits) ? [1, fits(4) ? Math.max(3, style.amount) : 3] : [0, 1];
      if (fits(least) && fits(most) && answers[least] !== answers[most])
        return { kind, amount: least, upTo: most };
    }
    return undefined;
  };
  const findCloud = (): Unknown | undefined => {
    for (const amount of new Set([own, ...(drawing.items ?? [])].map((item) => item?.amount ?? 1))) {
      const byAnswers = new Map<string, string>();
      for (const kind of [...kinds, NOTHING]) {
        const answers = answersWith(kind, amount);
        if (answers !== undefined && !byAnswers.has(answers)) byAnswers.set(answers, kind);
      }
      const found = [...world.items.map(({ name }) => name), NOTHING].filter((kind) =>
        [...byAnswers.values()].includes(kind),
      );
      if (found.length > 1) return { kind: found, amount };
    }
    return undefined;
  };
  const range = world.unknowns.includes('amount') ? findRange() : undefined;
  const isWide = range !== undefined && range.amount !== 0;
  return (world.unknowns.includes('kind') && !isWide ? findCloud() : undefined) ?? range;
}
