/* global ClewPlugin */
// All that a platform adds. docs/integrators/module.md says how to make hints.mjs and serve this page.
import * as hints from '../../out/plugin-page/hints.mjs';
import { drawMaze, workspace } from './platform.js';

export const plugin = new ClewPlugin.ClewHints(workspace, {
  hints,
  canApply: true,
  onHint: (stage) => drawMaze(stage?.cells),
});
plugin.init();
