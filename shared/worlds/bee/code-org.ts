import {
  readAmounts,
  writeAmounts,
  type CellContext,
  type CellItem,
  type CodeOrgCell,
  type CodeOrgWorld,
} from '../../world/code-org';
import { NOTHING } from '../../world/grid';

const FEATURE = { hive: 0, flower: 1, underCloud: 2 };
const COLOUR = { red: 0, purple: 1 };
const FIXED_CLOUD = 0;
/** What may lie under each `cloudType` after the fixed one. */
const CLOUDS = [[], ['flower', 'hive'], ['flower', NOTHING], ['hive', NOTHING], ['flower', 'hive', NOTHING]];
const EMPTY_FLOWER = 98;
const RED_BY_DEFAULT = 'redWithNectar';

const place = { name: 'LOC', choices: { atFlower: 'at flower', atHoneycomb: 'at hive' } };
const comparison = { operator: 'OP', number: 'ARG2' };
const stock = { name: 'ARG1', choices: { nectarRemaining: 'nectar', honeyAvailable: 'honey' } };
const total = { name: 'ARG1', choices: { nectarCollected: 'nectar collected', honeyCreated: 'honey made' } };

function read(cell: CodeOrgCell, { settings }: CellContext): CellItem | undefined {
  const { featureType, cloudType, flowerColor } = cell;
  const hidden = cloudType === FIXED_CLOUD ? { hidden: true } : undefined;
  const bare = hidden && { kind: NOTHING, ...hidden };
  if (featureType === undefined) return bare;

  const isRed =
    flowerColor === undefined ? settings.flower_type === RED_BY_DEFAULT : flowerColor === COLOUR.red;
  const flower = isRed ? 'flower' : 'purple flower';
  const room = Math.abs(cell.value ?? 0);
  const nectar = room === EMPTY_FLOWER ? 0 : room;
  const kinds = CLOUDS[Number(cloudType)] ?? [];
  if (kinds.length > 0) {
    const kind = kinds.map((name) => (name === 'flower' ? flower : name));
    return { kind, amount: kinds.includes('hive') ? room : nectar };
  }
  const amounts = readAmounts(cell);
  // Code.org makes a purple flower of every unknown amount, whatever the cell says.
  if (amounts.upTo !== undefined) return { kind: 'purple flower', ...amounts, ...hidden };
  if (featureType === FEATURE.flower) return { kind: flower, amount: nectar, ...hidden };
  return featureType === FEATURE.hive ? { kind: 'hive', amount: room, ...hidden } : bare;
}

function write(item: CellItem | undefined): CodeOrgCell {
  if (!item) return {};
  const cloud = item.hidden ? { cloudType: FIXED_CLOUD } : {};
  if (item.kind === NOTHING) return cloud;
  if (item.kind === 'hive') return { featureType: FEATURE.hive, ...writeAmounts(item), ...cloud };

  const kinds = [item.kind].flat();
  const flowerColor = kinds.includes('purple flower') ? COLOUR.purple : COLOUR.red;
  const isEmpty = item.amount === 0 && !item.upTo && !kinds.includes('hive');
  const amounts = isEmpty ? { value: EMPTY_FLOWER, range: EMPTY_FLOWER } : writeAmounts(item);
  if (kinds.length === 1) return { featureType: FEATURE.flower, ...amounts, flowerColor, ...cloud };
  const plain = kinds.map((kind) => kind.replace('purple ', '')).sort();
  const cloudType = CLOUDS.findIndex((under) => under.join() === plain.join());
  return { featureType: FEATURE.underCloud, ...amounts, flowerColor, cloudType };
}

const OLD_PATHS: Readonly<Record<string, CodeOrgCell>> = {
  1: {},
  R: { flowerColor: COLOUR.red },
  P: { flowerColor: COLOUR.purple },
  FC: { cloudType: FIXED_CLOUD },
};

export const codeOrg: CodeOrgWorld = {
  root: 'Karel',
  skins: ['bee', 'bee_night'],
  blocks: [
    { type: 'maze_nectar', is: 'get nectar' },
    { type: 'maze_honey', is: 'make honey' },
    { type: 'bee_n_forward', is: 'move', timesSocket: 'NUM' },
    { type: 'bee_n_nectar', is: 'get nectar', timesSocket: 'NUM' },
    { type: 'bee_n_honey', is: 'make honey', timesSocket: 'NUM' },
    { type: 'bee_ifFlower', is: 'if', dropdown: place },
    { type: 'bee_ifElseFlower', is: 'if else', dropdown: place },
    { type: 'bee_ifOnlyFlower', is: 'if', field: 'at flower' },
    { type: 'bee_ifNectarAmount', is: 'if', dropdown: stock, comparison },
    { type: 'bee_ifelseNectarAmount', is: 'if else', dropdown: stock, comparison },
    { type: 'bee_whileNectarAmount', is: 'while', dropdown: stock, comparison },
    { type: 'bee_ifTotalNectar', is: 'if', dropdown: total, comparison },
    { type: 'bee_ifelseTotalNectar', is: 'if else', dropdown: total, comparison },
  ],
  goals: { nectar: 'nectar_goal', honey: 'honey_goal' },
  cells: {
    read,
    write,
    fromOldArrays: (entry, dirt) =>
      dirt !== 0 && entry in OLD_PATHS
        ? {
            ...OLD_PATHS[entry],
            featureType: dirt > 0 ? FEATURE.flower : FEATURE.hive,
            value: Math.abs(dirt),
          }
        : {},
    oldPaths: Object.keys(OLD_PATHS),
    settings: { flower_type: RED_BY_DEFAULT },
  },
};
