import { z } from 'zod';
import { parseJson, validate } from '../../json';
import { quote } from '../../quote';
import { fromMarkdown } from './markdown';
import { readOrLeaveOut, type Report } from './report';
import type { Settings } from './settings';

/** The fullest first. */
export const INSTRUCTION_KEYS = [
  'long_instructions',
  'markdown_instructions',
  'short_instructions',
  'instructions',
];

const hintsSchema = z.array(
  z.object({
    hint_markdown: z.string().nullish(),
    hint_path: z.unknown().optional(),
    hint_video: z.unknown().optional(),
  }),
);

export function readInstructions(settings: Settings, report: Report): string | undefined {
  const versions = INSTRUCTION_KEYS.map((key) => settings[key])
    .filter((saved) => typeof saved === 'string')
    .map(fromMarkdown);
  if (versions.some(({ hadPicture }) => hadPicture)) report('left out', 'A picture in the instructions.');
  const [fullest, ...others] = new Set(versions.map(({ text }) => text).filter((text) => text !== ''));
  const letters = (text: string): string => text.replace(/[^\p{L}\d]/gu, '');
  for (const other of others.filter((text) => !letters(fullest).includes(letters(text)))) {
    report('left out', `The short instructions, ${quote(other)}. The long ones are kept.`);
  }
  return fullest;
}

/** Hints are kept in order, whatever their ids. */
export function readAuthoredHints(saved: unknown, report: Report): string[] {
  const read = (): z.infer<typeof hintsSchema> =>
    validate(hintsSchema, typeof saved === 'string' ? parseJson(saved) : saved);
  const hints = readOrLeaveOut('The authored hints, which cannot be read', read, report) ?? [];
  return hints.flatMap((hint, index) => {
    const { text, hadPicture } = fromMarkdown(hint.hint_markdown ?? '');
    const extras = { picture: hadPicture, 'drawn path': hint.hint_path, video: hint.hint_video };
    for (const [name, isThere] of Object.entries(extras))
      if (isThere) report('left out', `The ${name} of hint ${index + 1}.`);
    if (text === '') report('left out', `Hint ${index + 1}, which has no text.`);
    return text === '' ? [] : [text];
  });
}
