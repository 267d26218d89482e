import { InputError } from '../errors';
import type { World } from '../world/world';
import * as list from './list';

export const DEFAULT_WORLD: World = list.maze;

/** The maze, then the others. */
export const WORLDS: readonly World[] = [...new Set([DEFAULT_WORLD, ...Object.values(list)])];

export function worldNamed(name: string = DEFAULT_WORLD.name): World {
  const world = WORLDS.find((other) => other.name === name);
  if (world) return world;
  throw new InputError(
    `Clew has no world “${name}”. It has ${WORLDS.map((other) => other.name).join(', ')}.`,
  );
}
