import { readAmounts, writeAmounts, type CodeOrgBlock, type CodeOrgWorld } from '../../world/code-org';
import { NOTHING } from '../../world/grid';
import { CROPS } from './crops';

/** By their numbers in `possibleFeatures`. */
const FEATURES = [NOTHING, 'corn', 'pumpkin', 'lettuce'];

/** `%` stands for a crop, or for “Crop” where a dropdown chooses it. */
const CONTROLS = [
  ['ifAt%', 'if', 'at'],
  ['ifAt%Else', 'if else', 'at'],
  ['untilAt%', 'until', 'at'],
  ['ifHas%', 'if', 'has'],
  ['ifHas%Else', 'if else', 'has'],
  ['whileHas%', 'while', 'has'],
  ['untilHas%', 'until', 'has'],
];

const capital = (crop: string): string => crop[0].toUpperCase() + crop.slice(1);

function controlBlocks([pattern, is, verb]: readonly string[]): CodeOrgBlock[] {
  const typeFor = (word: string): string => `harvester_${pattern.replace('%', capital(word))}`;
  const choices = Object.fromEntries(CROPS.map((crop) => [capital(crop), `${verb} ${crop}`]));
  return [
    { type: typeFor('crop'), is, dropdown: { name: 'LOC', choices } },
    ...CROPS.map((crop) => ({ type: typeFor(crop), is, field: `${verb} ${crop}` })),
  ];
}

export const codeOrg: CodeOrgWorld = {
  root: 'Karel',
  skins: ['harvester'],
  blocks: [
    ...CROPS.map((crop) => ({ type: `harvester_${crop}`, is: `pick ${crop}` })),
    ...CONTROLS.flatMap(controlBlocks),
  ],
  cells: {
    read(cell, { isPath }) {
      const features = isPath ? [cell.possibleFeatures ?? []].flat() : [];
      const kinds = [...new Set(features.map((feature) => FEATURES[Number(feature)] ?? NOTHING))];
      if (kinds.length > 1) return { kind: kinds, amount: cell.value ?? 0 };
      const [kind = NOTHING] = kinds;
      const hidden = isPath && cell.startsHidden === true ? { hidden: true } : undefined;
      return kind === NOTHING ? hidden && { kind, ...hidden } : { kind, ...readAmounts(cell), ...hidden };
    },
    write(item) {
      const kinds = [item?.kind ?? NOTHING].flat();
      return {
        ...(item && item.kind !== NOTHING && writeAmounts(item)),
        possibleFeatures: kinds.map((kind) => FEATURES.indexOf(kind)),
        startsHidden: kinds.length > 1 || item?.hidden === true,
      };
    },
  },
};
