import { existsSync, realpathSync } from 'node:fs';
import { basename, dirname, join, relative, resolve, sep } from 'node:path';
import { z } from 'zod';
import { within } from '../../shared/errors';
import { parseJson, validate } from '../../shared/json';
import type { Bundle } from '../../shared/bundle/bundle';
import { readText } from './read';
import { writeWhole } from './write';

// A bundle is the same bytes wherever it is written, so the way back to its sources is a hidden file beside it.

/** A task file, and whatever else the command line was given to train it from. */
export interface SourcePaths {
  readonly task: string;
  readonly teach?: readonly string[];
  readonly data?: readonly string[];
  readonly dataTask?: readonly string[];
  readonly related?: readonly { readonly task: string; readonly data: string }[];
}

export interface SourceLink {
  /** The bundle's, so that a link is not taken for that of another bundle which was copied over it. */
  readonly sourcesHash?: string;
  readonly paths: SourcePaths;
}

const texts = z.array(z.string()).optional();
const linkSchema: z.ZodType<SourceLink> = z.object({
  sourcesHash: z.string().optional(),
  paths: z.object({
    task: z.string(),
    teach: texts,
    data: texts,
    dataTask: texts,
    related: z.array(z.object({ task: z.string(), data: z.string() })).optional(),
  }),
});

function linkPathOf(bundlePath: string): string {
  const real = realpathSync(bundlePath);
  return join(dirname(real), `.${basename(real)}.sources`);
}

function mapPaths(paths: SourcePaths, change: (path: string) => string): SourcePaths {
  return {
    task: change(paths.task),
    teach: paths.teach?.map(change),
    data: paths.data?.map(change),
    dataTask: paths.dataTask,
    related: paths.related?.map(({ task, data }) => ({ task: change(task), data: change(data) })),
  };
}

/** Paths are kept from the bundle's folder, so that a project can be moved or checked out elsewhere. */
export function linkSources(bundlePath: string, { report }: Bundle, paths: SourcePaths): Promise<void> {
  const place = linkPathOf(bundlePath);
  const fromHere = (path: string): string => {
    const whole = resolve(path);
    return relative(dirname(place), join(realpathSync(dirname(whole)), basename(whole))).replaceAll(sep, '/');
  };
  const link: SourceLink = { sourcesHash: report.sourcesHash, paths: mapPaths(paths, fromHere) };
  return writeWhole(place, `${JSON.stringify(link, null, 2)}\n`);
}

export function readSourceLink(bundlePath: string): SourceLink | undefined {
  const place = linkPathOf(bundlePath);
  if (!existsSync(place)) return undefined;
  const text = readText(place);
  const link = within(place, () => validate(linkSchema, parseJson(text)));
  return { ...link, paths: mapPaths(link.paths, (path) => resolve(dirname(place), path)) };
}
