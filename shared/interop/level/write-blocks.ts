import type { Task } from '../../task/task';
import { printCounts } from '../blockly/counts';
import type { BlockState } from '../blockly/json';
import { DROPDOWN_REPEAT, PROCEDURE } from '../blockly/names';
import { spellingsOf } from '../blockly/spellings';

type Attributes = Readonly<Record<string, string | number | boolean | undefined>>;

/** A stack as Code.org's XML, a line to a tag. */
export function blockLines(state: BlockState, counts?: Task['counts'], limit?: number): string[] {
  const { deletable, movable, editable, extraState, fields = {}, inputs = {}, next } = state;
  const isDropdown = counts && spellingsOf(state.type)[0]?.head.type === 'repeat';
  const type = isDropdown ? DROPDOWN_REPEAT : state.type;
  const config = isDropdown ? ` config="${printCounts(counts, ',')}"` : '';
  return element('block', { type, limit, deletable, movable, editable }, [
    ...(extraState || type === PROCEDURE.definition ? element('mutation', { ...extraState }, []) : []),
    ...Object.entries(fields).map(
      ([name, value]) => `<title name="${name}"${config}>${escapeXml(value)}</title>`,
    ),
    ...Object.entries(inputs).flatMap(([name, input]) =>
      element('statement', { name }, blockLines(input.block, counts)),
    ),
    ...(next ? element('next', {}, blockLines(next.block, counts)) : []),
  ]);
}

export function element(name: string, attributes: Attributes, lines: readonly string[]): string[] {
  const set = Object.entries(attributes).filter(([, value]) => value !== undefined);
  const tag = [name, ...set.map(([key, value]) => `${key}="${escapeXml(String(value))}"`)].join(' ');
  return lines.length === 0 ? [`<${tag}/>`] : [`<${tag}>`, ...lines.map((line) => `  ${line}`), `</${name}>`];
}

const ENTITIES: Readonly<Record<string, string>> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

/** XML has no way at all to write control characters and the like. */
function escapeXml(text: string): string {
  return text.replace(/[&<>"\p{Cc}\p{Cs}\ufffe\uffff]/gu, (character) => ENTITIES[character] ?? '\ufffd');
}
