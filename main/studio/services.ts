import { InputError } from '../../shared/errors';
import type { Services } from './gateway';
import type { Studio } from './studio';

export function createServices(studio: Studio): Services {
  const { host, library } = studio;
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

    saveTask: ({ name, file, ...replacing }) => studio.lesson.saveTask(name, file, replacing),
    saveManifest: ({ manifest, ...replacing }) => studio.lesson.saveManifest(manifest, replacing),
    deleteTask: ({ name }) => studio.lesson.deleteTask(name),
    listTrash: () => studio.lesson.listTrash(),

    setMenu: ({ menus }) => host.desktop?.setMenu(menus),
    setTheme: ({ theme }) => host.desktop?.setTheme(theme),
    rememberTask: ({ name }) => library.remember(studio.lesson.folder, name),
  } satisfies Partial<Services> as unknown as Services;
}
