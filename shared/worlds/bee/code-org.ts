import type { CodeOrgWorld } from '../../world/code-org';

export const codeOrg: CodeOrgWorld = {};
