import { existsSync, realpathSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { InputError } from '../../shared/errors';

/** Gives back a path that may be used, and refuses any other. */
export type Reach = (path: string) => string;

export const anywhere: Reach = (path) => path;

/** Follows links as far as the path exists. */
function realPath(path: string): string {
  if (existsSync(path) || dirname(path) === path) return realpathSync(path);
  return join(realPath(dirname(path)), basename(path));
}

export function onlyInside(folder: string): Reach {
  const root = realPath(resolve(folder));
  return (path) => {
    const way = relative(root, realPath(resolve(path)));
    if (way.split(sep)[0] === '..' || isAbsolute(way)) {
      throw new InputError(`${path}: This is outside the folder that the studio was started in.`);
    }
    return path;
  };
}
