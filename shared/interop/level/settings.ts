import type { XmlElement } from '@rgrove/parse-xml';
import { z } from 'zod';
import { recordUnlessEmpty } from '../../collections';
import { InputError, within } from '../../errors';
import { parseJson, validate } from '../../json';
import { quote } from '../../quote';
import type { TaskFile } from '../../task/task-file';
import type { CodeOrgWorld } from '../../world/code-org';
import { DIRECTIONS, type Direction } from '../../world/terrain';
import type { World } from '../../world/world';
import { DEFAULT_WORLD, WORLDS } from '../../worlds';
import { childElements } from '../xml';
import type { Report } from './report';

/** A level's `properties`. */
export type Settings = Readonly<Record<string, unknown>>;

export type LevelWorld = World & { readonly codeOrg: CodeOrgWorld };

export const hasLevels = (world: World): world is LevelWorld => world.codeOrg !== undefined;

const LEVEL_WORLDS = WORLDS.filter(hasLevels);
const listKnown = (): string =>
  `Clew imports ${new Intl.ListFormat('en').format(LEVEL_WORLDS.map(({ title }) => title))} levels.`;
const configSchema = z.object({ properties: z.record(z.string(), z.unknown()) });

/** Settings that are null or blank are dropped, since Code.org treats them as unset. */
export function readSettings(level: XmlElement): Settings {
  const [config] = childElements(level, 'config');
  if (!config) throw new InputError('This is not a Code.org level: it has no <config>.');
  if (!LEVEL_WORLDS.some(({ codeOrg }) => codeOrg.root === level.name))
    throw new InputError(`This level is of the kind ${quote(level.name)}. ${listKnown()}`);
  const { properties } = within('config', () => validate(configSchema, parseJson(config.text)));
  return Object.fromEntries(
    Object.entries(properties).filter(
      ([, value]) => value !== null && (typeof value !== 'string' || value.trim() !== ''),
    ),
  );
}

function skinOf({ skin }: Settings): string | undefined {
  return skin === undefined ? undefined : textOf(skin).toLowerCase();
}

/** The skin picks the rules. A plain maze has many skins, which change only its look. */
export function findWorld(root: string, settings: Settings, report: Report): LevelWorld {
  const skin = skinOf(settings);
  const named = LEVEL_WORLDS.find(({ codeOrg }) => skin !== undefined && codeOrg.skins.includes(skin));
  const usual = LEVEL_WORLDS.find(({ codeOrg }) => codeOrg.root === root && codeOrg.isDefault);
  if (named) return named;
  if (!usual || (skin !== undefined && usual !== DEFAULT_WORLD))
    throw new InputError(
      `This level has the skin ${quote(skin ?? '')}, which Clew does not know. ${listKnown()}`,
    );
  if (skin !== undefined)
    report('assumed', `Clew does not know the skin ${quote(skin)}, so this is a plain maze.`);
  return usual;
}

export function readFacing(saved: unknown, report: Report): Direction {
  if (saved === undefined) {
    report('assumed', 'The level has no start direction, so it is east.');
    return 'east';
  }
  const facing = DIRECTIONS[wholeNumber(saved) ?? -1];
  if (!facing)
    throw new InputError(`The start direction ${quote(JSON.stringify(saved))} is not 0, 1, 2 or 3.`);
  return facing;
}

/** Code.org counts “when run”. */
export function readIdeal(saved: unknown, report: Report): number | undefined {
  const ideal = wholeNumber(saved) ?? 0;
  if (ideal > 1) return ideal - 1;
  if (saved !== undefined)
    report('left out', `The ideal ${quote(JSON.stringify(saved))}, which no program can meet.`);
  return undefined;
}

export function readGoals({ codeOrg }: LevelWorld, settings: Settings): TaskFile['goals'] {
  const goals = Object.entries(codeOrg.goals ?? {}).flatMap(([name, key]): [string, number][] => {
    const goal = wholeNumber(settings[key] ?? 0);
    if (goal === undefined)
      throw new InputError(`${key} is ${quote(textOf(settings[key]))}, not a whole number.`);
    return goal > 0 ? [[name, goal]] : [];
  });
  return recordUnlessEmpty(goals);
}

/** What changes nothing in Clew, but belongs to the level when it is exported again. */
export function readKeptSettings(
  world: LevelWorld,
  settings: Settings,
  report: Report,
): TaskFile['levelSettings'] {
  const { skins, keptSettings = {} } = world.codeOrg;
  const kept: Record<string, string> = {};
  const skin = skinOf(settings);
  if (world !== DEFAULT_WORLD && skin !== undefined && skin !== skins[0]) kept.skin = skin;
  for (const [key, sentence] of Object.entries(keptSettings)) {
    if (settings[key] === undefined) continue;
    kept[key] = textOf(settings[key]);
    report('changed', `${sentence} The level’s ${key}, ${quote(kept[key])}, is kept for export.`);
  }
  return recordUnlessEmpty(Object.entries(kept));
}

/** The settings that a world's levels have beyond those of plain mazes. */
export function writeWorldSettings({ codeOrg }: LevelWorld, { goals, levelSettings }: TaskFile): Settings {
  return {
    skin: codeOrg.skins.find((skin) => skin === levelSettings?.skin) ?? codeOrg.skins[0],
    ...codeOrg.cells?.settings,
    ...Object.fromEntries([
      ...Object.entries(codeOrg.goals ?? {}).map(([name, key]) => [key, goals?.[name]?.toString()] as const),
      ...Object.keys(codeOrg.keptSettings ?? {}).map((key) => [key, levelSettings?.[key]] as const),
    ]),
  };
}

export function wholeNumber(saved: unknown): number | undefined {
  return /^\d{1,9}$/.test(textOf(saved)) ? Number(saved) : undefined;
}

export function textOf(saved: unknown): string {
  return typeof saved === 'object' ? '{…}' : String(saved).trim();
}
