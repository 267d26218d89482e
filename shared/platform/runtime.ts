import QuickLRU from 'quick-lru';
import { getOrCreate } from '../collections';
import { createHinter, type Hinter } from '../hints/hinter';
import { unpackBundle, type PackedBundle } from '../interop/packed-bundle';
import { messagesOfFile } from '../task/messages';
import { helpAllowedIn } from '../task/pupil-settings';
import { say } from '../wording/catalogue';
import { localeOf } from '../wording/language';
import { withinAllowance } from './allowance';
import type { HintModule, TaskHints } from './api';
import { answerWorkspace } from './hints';

export { takeWords } from '../wording/carried';

/** Up to twice as many stay. Making one again costs several hints, so this covers a whole course. */
const KEPT_HINTERS = 200;

/** What the exported module offers. Its source is this file's build, followed by the bundles as data. */
export function createModule(bundles: readonly PackedBundle[]): HintModule {
  const hinters = new QuickLRU<PackedBundle, Hinter>({ maxSize: KEPT_HINTERS });
  const hinterFor = (bundle: PackedBundle): Hinter =>
    getOrCreate(hinters, bundle, () => createHinter(unpackBundle(bundle)));

  const tasks = bundles.map((bundle): TaskHints => {
    const { id, title = '', hintsAllowed = 'all' } = bundle.task;
    const messages = messagesOfFile(bundle.task);
    return {
      id,
      title,
      hintsAllowed: hintsAllowed === 0 ? 'none' : hintsAllowed,
      locale: { ...localeOf(messages) },
      labels: {
        hint: say(messages, 'player.hint'),
        showMe: say(messages, 'player.showMe'),
        apply: say(messages, 'player.apply'),
        solved: say(messages, 'player.ready'),
      },
      hint(program, options = {}) {
        const answer = answerWorkspace(hinterFor(bundle), program, options);
        return withinAllowance(answer, helpAllowedIn(bundle.task, options.hintsUsed), messages);
      },
    };
  });
  return {
    tasks,
    hint(program, options = {}) {
      const { task = tasks.length === 1 ? 0 : undefined } = options;
      if (task === undefined)
        return { status: 'error', message: 'This module has several tasks. Say which, with { task }.' };
      const found = tasks.find(({ id }, index) => task === id || task === index);
      return (
        found?.hint(program, options) ?? { status: 'error', message: `This module has no task “${task}”.` }
      );
    },
  };
}
