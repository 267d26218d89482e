import { isCopy, listedPaths, toEntry } from '../../shared/lesson/data-entries';
import { resolveData, Uploads } from '../lessons/learner-files';
import { UnlistedData } from '../lessons/unlisted-data';
import { classPathOf, forgetClass } from '../report/class-store';
import { reportServices } from '../report/services';
import type { Services } from './gateway';
import type { Studio } from './studio';
import { readTranslation, saveTranslation } from './translation';

/** What is large and seldom used is loaded when it is first called, so that the window opens sooner. */
export function createServices(studio: Studio): Services {
  const { host, library } = studio;
  const uploads = new Uploads(host.reach);
  const unlisted = new UnlistedData(host.reach);
  const whole = (path: string): string => resolveData(studio.lesson.folder, path, host.reach);
  return {
    start: () => studio.start(),
    listLessons: () => ({
      lessons: library.lessons(),
      examples: library.examples(),
      deleted: library.deleted(),
    }),
    newLesson: async ({ title }) => studio.open(await library.create(title)),
    openExample: async ({ folder }) => studio.open(await library.copyOfExample(folder)),
    async openLesson({ folder }) {
      if (folder !== undefined) library.listed(folder);
      const chosen = folder ?? (await host.desktop?.chooseFolder('Open a lesson folder', 'Open'));
      return chosen === undefined ? undefined : studio.open(chosen);
    },
    async removeLesson({ folder }) {
      const removed = await studio.removeLesson(folder);
      await forgetClass(classPathOf(host.stateFolder, folder));
      return removed;
    },
    restoreLesson: ({ folder }) => library.restore(folder),
    showLessonFolder: () => host.desktop?.showFolder(studio.lesson.folder),
    saveLessonAs: async () => (await import('./save-lesson-as')).saveLessonAs(studio),

    saveTask: ({ name, file, ...replacing }) => studio.lesson.saveTask(name, file, replacing),
    saveManifest: ({ manifest, ...replacing }) => unlisted.saveManifest(studio.lesson, manifest, replacing),
    deleteTask: ({ name }) => studio.lesson.deleteTask(name),
    restoreFile: ({ name, version }) => studio.lesson.restoreFile(name, version),
    emptyTrash: () => studio.lesson.emptyTrash(),
    listTrash: () => studio.lesson.listTrash(),

    warmUp: () => host.runJob('warmUp', {}),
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
    exportTasks: async (input, context) =>
      (await import('./export-tasks')).exportTasks(input, studio.session, host, context),
    saveTranslation: ({ language }) => saveTranslation(studio.lesson, language, host),
    readTranslation: ({ text, language }) => readTranslation(studio.lesson, text, language),

    beginUpload({ name }) {
      const { folder } = studio.lesson;
      return { folder: uploads.begin(folder, name, unlisted.folderNames(folder)) };
    },
    upload: ({ folder, path, base64 }) => uploads.append(folder, path, Buffer.from(base64, 'base64')),
    discardUpload: ({ path }) => uploads.discard(path),
    surveyLearnerData({ path, tasks }, { signal }) {
      const copies = listedPaths(studio.lesson.manifest).filter(isCopy);
      const listed = Object.fromEntries(copies.map((copy) => [copy, whole(copy)]));
      return host.runJob('surveyData', { path: whole(path), tasks, listed }, { signal });
    },
    readLearnerData({ file, entries: listed }, { signal }) {
      const entries = listed.map(toEntry).map((entry) => ({ ...entry, path: whole(entry.path) }));
      return host.runJob('summariseData', { file, entries }, { signal });
    },

    ...reportServices(studio),

    setMenu: ({ menus }) => host.desktop?.setMenu(menus),
    setTheme: ({ theme }) => host.desktop?.setTheme(theme),
    rememberTask: ({ name }) => library.remember(studio.lesson.folder, name),
  };
}
