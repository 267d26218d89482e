import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { byName, isLessonFile } from './read-lesson';

/** Enough for folders by year and class, and soon done if the folder turns out to be a whole disk. */
const MOST_DEPTH = 4;

/** The folders, from this one down, that hold a task or a manifest. */
export function findLessons(folder: string, depth = MOST_DEPTH): string[] {
  let entries;
  try {
    entries = readdirSync(folder, { withFileTypes: true });
  } catch {
    // The library is made with its first lesson, and a folder that cannot be read hides no other.
    return [];
  }
  const inner = entries
    .filter((entry) => depth > 0 && !entry.isFile() && !entry.name.startsWith('.'))
    .map(({ name }) => name)
    .sort(byName)
    .flatMap((name) => findLessons(join(folder, name), depth - 1));
  return entries.some(({ name }) => isLessonFile(name)) ? [folder, ...inner] : inner;
}
