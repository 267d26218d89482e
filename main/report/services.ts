import { toFileName } from '../../shared/file-name';
import type { LessonTasks } from '../../shared/report/lesson-tasks';
import { resolveData } from '../lessons/learner-files';
import type { Services } from '../studio/gateway';
import type { Studio } from '../studio/studio';
import { classPathOf, forgetClass } from './class-store';
import { lessonTasksOf } from './read-lesson-tasks';

type ReportServices = Pick<
  Services,
  'addClassLogs' | 'classReport' | 'predictClass' | 'forgetClass' | 'saveClassReport' | 'saveSheet'
>;

const FILE_TYPES = {
  csv: { extension: '.csv', kind: 'Spreadsheet' },
  html: { extension: '.html', kind: 'Web page' },
} as const;

export function reportServices(studio: Studio): ReportServices {
  const { host } = studio;
  const store = (): string => classPathOf(host.stateFolder, studio.lesson.folder);
  const tasks = async (): Promise<LessonTasks> => {
    await studio.lesson.settled();
    return lessonTasksOf(studio.lesson, host.reach);
  };
  return {
    addClassLogs: ({ path }) =>
      host.runJob('addToClass', {
        store: store(),
        path: resolveData(studio.lesson.folder, path, host.reach),
      }),
    classReport: async (_, { signal }) =>
      host.runJob('reportClass', { store: store(), lesson: await tasks() }, { signal }),
    predictClass: async (_, { signal }) => host.runJob('predictLesson', await tasks(), { signal }),
    forgetClass: () => forgetClass(store()),
    async saveClassReport({ as }) {
      const lesson = await tasks();
      const simulated = as === 'html' ? await host.runJob('predictLesson', lesson) : undefined;
      const text = await host.runJob('renderReport', { store: store(), lesson, as, simulated });
      return host.deliver({
        name: `${toFileName(lesson.title)} class report`,
        ...FILE_TYPES[as],
        data: Buffer.from(text),
      });
    },
    async saveSheet() {
      const lesson = await tasks();
      const { page } = await host.runJob('renderSheet', lesson);
      return host.deliver({
        name: `${toFileName(lesson.title)} teacher’s sheet`,
        ...FILE_TYPES.html,
        data: Buffer.from(page),
      });
    },
  };
}
