import { BLOCKS } from '../../shared/language/blocks';
import { blockAt, type Program } from '../../shared/language/program';
import { joinSentences, say, sayList, saySentence, type Messages } from '../../shared/wording/catalogue';
import { blockName, testWords } from '../../shared/wording/names';
import type { Grid } from '../../shared/world/grid';
import { DIRECTIONS, type Pose } from '../../shared/world/terrain';
import type { Piece } from './pieces';
import type { Scene } from './scene';
import { isSameCell, keyOf } from './shapes';

// The picture of a grid, in words for a screen reader.

const TILES = '#.XSG';

/** For the placeholders `row`, `column` and `facing`. */
export function poseWords(messages: Messages, { x, y, heading }: Pose): Record<string, string | number> {
  return { row: y + 1, column: x + 1, facing: say(messages, `choice.compass.${DIRECTIONS.at(heading % 4)}`) };
}

export function describeGrid(messages: Messages, { goal }: Grid, pose: Pose): string {
  const place = poseWords(messages, pose);
  return goal
    ? say(messages, 'player.maze', { ...place, goalRow: goal.y + 1, goalColumn: goal.x + 1 })
    : say(messages, 'grid.label', place);
}

export function describeAfter(messages: Messages, pose: Pose): string {
  return say(messages, 'grid.afterLabel', poseWords(messages, pose));
}

function pieceWords(messages: Messages, piece: Piece | undefined): string | undefined {
  if (piece?.kind === undefined) return undefined;
  const { kind, count } = piece;
  const item = say(messages, `item.${kind}`);
  if (count === undefined) return item;
  if (typeof count !== 'number') return say(messages, 'grid.unknownAmount', { item });
  return say(messages, count === Infinity ? 'grid.endlessAmount' : 'grid.amount', { item, count });
}

/** One sentence for each row. */
export function describeRows(messages: Messages, { rows }: Grid, pieces: readonly Piece[]): string[] {
  const names = sayList(messages, 'player.tiles');
  const byCell = new Map(pieces.map((piece) => [keyOf(piece), piece]));
  return rows.map((row, y) => {
    const tiles = [...row].map((tile, x) => {
      const name = names[TILES.indexOf(tile)];
      const item = pieceWords(messages, byCell.get(keyOf({ x, y })));
      if (item === undefined) return name;
      return tile === '.' ? item : say(messages, 'grid.tileWithItem', { tile: name, item });
    });
    return say(messages, 'player.mazeRow', { row: y + 1, tiles: tiles.join(', ') });
  });
}

/** What the last step did, where the hero then is, and what lies there. */
export function describeStep(
  messages: Messages,
  program: Program,
  scene: Scene,
  pieces: readonly Piece[],
): string {
  const item = pieceWords(
    messages,
    pieces.find((piece) => isSameCell(piece, scene.pose)),
  );
  const sentences = [
    describeBlock(messages, program, scene) ?? '',
    say(messages, 'grid.place', poseWords(messages, scene.pose)),
    item ? say(messages, 'grid.underfoot', { item }) : '',
  ];
  return joinSentences(messages, sentences);
}

function describeBlock(
  messages: Messages,
  program: Program,
  { block: path, testMark }: Scene,
): string | undefined {
  const block = path && blockAt(program, path);
  if (!block) return undefined;
  if (testMark)
    return say(messages, testMark.holds ? 'grid.yes' : 'grid.no', { test: testWords(messages, block.field) });
  const key = BLOCKS[block.type].bodyCount > 0 ? 'grid.loop' : 'grid.ran';
  return saySentence(messages, key, { block: blockName(messages, block) });
}
