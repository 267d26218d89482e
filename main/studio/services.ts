import { InputError } from '../../shared/errors';
import { resolveData, Uploads } from '../lessons/learner-files';
import { exportTasks } from './export-tasks';
import type { Services } from './gateway';
import { saveLessonAs } from './save-lesson-as';
import type { Studio } from './studio';

export function createServices(studio: Studio): Services {
  const { host, library } = studio;
  const uploads = new Uploads(host.reach);
  return {
    start: () => studio.start(),
    listLessons: () => ({ recent: library.recent(), examples: library.examples() }),
    newLesson: async ({ title }) => studio.open(await library.create(title)),
    openExample: async ({ folder }) => studio.open(await library.copyOfExample(folder)),
    async openLesson({ folder }) {
      // The renderer cannot name a folder that the author has not chosen.
      if (folder !== undefined && !library.knows(folder)) {
        throw new InputError(`${folder}: This is not one of the recent lessons.`);
      }
      const chosen = folder ?? (await host.desktop?.chooseFolder('Open a lesson folder', 'Open'));
      return chosen === undefined ? undefined : studio.open(chosen);
    },
    saveLessonAs: () => saveLessonAs(studio),

    saveTask: ({ name, file, ...replacing }) => studio.lesson.saveTask(name, file, replacing),
    saveManifest: ({ manifest, ...replacing }) => studio.lesson.saveManifest(manifest, replacing),
    deleteTask: ({ name }) => studio.lesson.deleteTask(name),
    listTrash: () => studio.lesson.listTrash(),

    async train({ names, seed }) {
      await studio.lesson.settled();
      studio.session.queue.add(names, seed);
    },
    cancelTraining: ({ names }) => studio.session.queue.cancel(names),
    loadBundle: ({ name }) => studio.session.queue.load(name),

    solve: (input, { signal }) => host.runJob('solve', input, { signal }),
    check: ({ file }, { signal }) => host.runJob('check', file, { signal }),
    async simulate({ name, ...settings }, { signal, onProgress }) {
      const { lesson, policies, queue } = studio.session;
      await lesson.settled();
      const bundle = policies.status(name).state === 'trained' ? queue.load(name) : undefined;
      const request = { ...settings, task: lesson.fileOf(name), taught: lesson.manifest.taught, bundle };
      return host.runJob('simulate', request, { signal, onProgress });
    },

    importLevel: (input, { signal }) => host.runJob('importLevel', input, { signal }),
    exportTasks: (input) => exportTasks(input, studio.session, host),

    beginUpload: ({ name }) => ({ folder: uploads.begin(studio.lesson.folder, name) }),
    upload: ({ folder, path, base64 }) => uploads.append(folder, path, Buffer.from(base64, 'base64')),
    discardUpload: ({ path }) => uploads.discard(path),
    readLearnerData(input, { signal }) {
      const paths = input.paths.map((path) => resolveData(studio.lesson.folder, path, host.reach));
      return host.runJob('summariseData', { ...input, paths }, { signal });
    },

    setMenu: ({ menus }) => host.desktop?.setMenu(menus),
    setTheme: ({ theme }) => host.desktop?.setTheme(theme),
    rememberTask: ({ name }) => library.remember(studio.lesson.folder, name),
  };
}
