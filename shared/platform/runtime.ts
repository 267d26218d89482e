import type { Bundle } from '../bundle/bundle';
import { createHinter, type Hinter } from '../hints/hinter';
import { messagesOfFile } from '../task/messages';
import { say } from '../wording/catalogue';
import { localeOf } from '../wording/language';
import type { HintModule, TaskHints } from './api';
import { answerWorkspace } from './hints';

export { takeWords } from '../wording/carried';

/** What the exported module offers. Its source is this file's build, followed by the bundles as data. */
export function createModule(bundles: readonly Omit<Bundle, 'report'>[]): HintModule {
  const tasks = bundles.map((bundle): TaskHints => {
    let hinter: Hinter | undefined;
    const messages = messagesOfFile(bundle.task);
    return {
      id: bundle.task.id,
      title: bundle.task.title ?? '',
      locale: { ...localeOf(messages) },
      labels: {
        hint: say(messages, 'player.hint'),
        showMe: say(messages, 'player.showMe'),
        apply: say(messages, 'player.apply'),
        solved: say(messages, 'player.ready'),
      },
      hint: (program, options) => answerWorkspace((hinter ??= createHinter(bundle)), program, options),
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
