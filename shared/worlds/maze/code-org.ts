import type { CodeOrgWorld } from '../../world/code-org';

export const codeOrg: CodeOrgWorld = {
  root: 'Maze',
  skins: ['birds', 'pvz', 'scrat'],
  isDefault: true,
  blocks: [],
};
