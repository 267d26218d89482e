import type { CodeOrgWorld } from '../../world/code-org';

/** By their `featureType`. 0 is bare ground. */
const FEATURES = [undefined, 'soil', 'sprout'];

export const codeOrg: CodeOrgWorld = {
  root: 'Karel',
  skins: ['planter'],
  blocks: [
    { type: 'planter_plant', is: 'plant' },
    { type: 'planter_ifAtSoil', is: 'if', field: 'at soil' },
    { type: 'planter_ifAtSprout', is: 'if', field: 'at sprout' },
  ],
  cells: {
    read({ featureType }) {
      const kind = FEATURES[Number(featureType)];
      return kind === undefined ? undefined : { kind };
    },
    write: (item) => ({ featureType: FEATURES.findIndex((kind) => kind === item?.kind) }),
  },
};
