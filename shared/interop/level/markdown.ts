import { catchRefusal } from '../../errors';
import { BLOCKS, headText, type Head } from '../../language/blocks';
import { listBlocks } from '../../language/program';
import { readProgram } from '../read-program';

const ENTITIES: Readonly<Record<string, string>> = {
  amp: '&',
  lt: '<',
  gt: '>',
  quot: '"',
  apos: "'",
  nbsp: ' ',
};
const FORMATTING_TAGS = 'a|b|i|u|em|strong|code|span|font|center|div|p|br|hr|ul|ol|li|h[1-6]|details|summary';

/** Lengths are bounded, so that a text full of unclosed marks is still read quickly. */
const MARKUP = new RegExp(
  [
    /\\(?<escaped>[!-/:-@[-`{-~])/,
    /`{0,3}(?<blocks><xml\b(?:(?!<xml\b)[^])*?<\/xml>)`{0,3}/,
    /`{1,3}(?<code>[^`]{1,500})`{1,3}(?:\(#\w{3,8}\))?/,
    /(?<picture>!\[[^[\]]{0,500}\]\([^()]{0,2000}\)|<img\b[^<>]{0,2000}>)/,
    /\[(?<link>[^[\]]{1,500})\]\([^()]{0,2000}\)/,
    /(?<mark>\*{1,3}|(?<!\w)_{1,3})(?<stressed>[^\s*_](?:[^\n]{0,500}?[^\s\\])??)\k<mark>(?![*_])/,
    /&(?<entity>amp|lt|gt|quot|apos|nbsp|#\d{2,4});/,
    /^#{1,6} /,
    new RegExp(`</?(?<tag>${FORMATTING_TAGS})\\b[^<>]{0,500}>`),
  ]
    .map(({ source }) => source)
    .join('|'),
  'gm',
);

interface PlainText {
  readonly text: string;
  readonly hadPicture: boolean;
}

/** Code.org's instructions and hints as plain text. Code, and blocks drawn from XML, become words in quotes. */
export function fromMarkdown(markdown: string): PlainText {
  let hadPicture = false;
  const convert = (source: string): string =>
    source.replace(MARKUP, (...match) => {
      const found = match.at(-1) as Record<string, string | undefined>;
      const inner = found.link ?? found.stressed;
      if (inner) return convert(inner);
      if (found.code) return `“${found.code.trim()}”`;
      if (found.entity) return ENTITIES[found.entity] ?? String.fromCharCode(Number(found.entity.slice(1)));
      if (found.tag) return /^(div|p|br|hr|li|h\d|summary)$/.test(found.tag) ? '\n' : '';
      const names = found.blocks && nameBlocks(found.blocks);
      hadPicture ||= found.picture !== undefined || names === '';
      return found.escaped ?? names ?? '';
    });
  const lines = convert(markdown.replace(/\r\n?/g, '\n')).split('\n');
  return {
    text: lines
      .map((line) => line.trim())
      .join('\n')
      .replace(/\n{3,}/g, '\n\n')
      .trim(),
    hadPicture,
  };
}

/** Markdown that shows just this text. */
export function toMarkdown(text: string): string {
  return text.replace(/[\\`*_[<&#]/g, '\\$&');
}

function labelOf(head: Head): string {
  const { fields, label } = BLOCKS[head.type];
  return fields === 'test' ? headText(head) : label.replace('%', () => String(head.field));
}

function nameBlocks(xml: string): string {
  const program = catchRefusal(() => readProgram(xml, 'blockly-games').program) ?? [];
  return listBlocks(program)
    .map(({ block }) => `“${labelOf(block)}”`)
    .join(', ');
}
