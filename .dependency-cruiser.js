/** The folders of shared/. Each may import only those before it, and the files that lie beside them. */
const LAYERS = [
  'world',
  'worlds',
  'language',
  'task',
  'edits',
  'mistakes',
  'solver',
  'grammar',
  'wording',
  'checks',
  'policy',
  'bundle',
  'hints',
  'learner-data',
  'simstudent',
  'playtest',
  'generate',
  'interop',
  'platform',
  'report',
  'lesson',
];

const forbid = (name, from, to) => ({ name, severity: 'error', from, to });

export default {
  forbidden: [
    forbid('no-cycle', {}, { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } }),
    forbid('known-layer', { path: '^shared/[^/]+/', pathNot: `^shared/(${LAYERS.join('|')})/` }, {}),
    forbid('base-first', { path: '^shared/[^/]+$', pathNot: '^shared/contract' }, { path: '^shared/[^/]+/' }),
    ...LAYERS.map((layer, index) =>
      forbid(
        `${layer}-layer`,
        { path: `^shared/${layer}/` },
        { path: `^shared/(${[...LAYERS.slice(index + 1), 'contract\\.ts'].join('|')})(/|$)` },
      ),
    ),
    // In the studio: the files beside main.tsx, then ui, state, the features, and the shell.
    forbid(
      'studio-base-first',
      { path: '^renderer/studio/[^/]+\\.ts$' },
      { path: '^renderer/studio/[^/]+/' },
    ),
    forbid('studio-ui', { path: '^renderer/studio/ui/' }, { path: '^renderer/studio/(?!ui/)[^/]+/' }),
    forbid(
      'studio-state',
      { path: '^renderer/studio/state/' },
      { path: '^renderer/studio/(?!ui/|state/)[^/]+/' },
    ),
    forbid(
      'studio-shell-last',
      { path: '^renderer/studio/(?!shell/)[^/]+/' },
      { path: '^renderer/studio/shell/' },
    ),
    forbid('studio-last', { path: '^renderer/(?!studio/)[^/]+/' }, { path: '^renderer/studio/' }),
    forbid('no-particular-world', { pathNot: '^shared/worlds/' }, { path: '^shared/worlds/[^/]+/' }),
    forbid(
      'no-other-world',
      { path: '^shared/worlds/([^/]+)/' },
      { path: '^shared/worlds/[^/]+/', pathNot: '^shared/worlds/$1/' },
    ),
    forbid(
      'no-research-in-the-product',
      { path: '^(shared|main|renderer)/' },
      { path: '^(research|scripts|test)/' },
    ),
  ],
  options: {
    tsPreCompilationDeps: true,
    exclude: { path: 'node_modules' },
    doNotFollow: { path: 'node_modules' },
  },
};
