import { readAmounts, writeAmounts, type CodeOrgWorld } from '../../world/code-org';

export const codeOrg: CodeOrgWorld = {
  root: 'Karel',
  skins: ['collector'],
  blocks: [
    { type: 'collector_collect', is: 'collect' },
    { type: 'collector_collect_simplified', is: 'collect' },
    { type: 'collector_ifCollectible', is: 'if', field: 'at gem' },
    { type: 'collector_whileCollectible', is: 'while', field: 'at gem' },
  ],
  standIns: { dig: 'collect', 'at pile': 'at gem' },
  hasHardIdeal: true,
  keptSettings: {
    min_collected: 'Code.org lets a learner go on with only some of the gems. Clew asks for them all.',
  },
  cells: {
    read: (cell) => (cell.value || cell.range ? { kind: 'gem', ...readAmounts(cell) } : undefined),
    write: (item) => (item ? writeAmounts(item) : {}),
  },
};
