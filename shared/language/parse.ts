import type { Token } from 'moo';
import nearley from 'nearley';
import { InputError } from '../errors';
import { LIMITS } from '../limits';
import { BLOCKS, BLOCK_TYPES, headText, writableHeads, type Head } from './blocks';
import compiledGrammar from './grammar.generated';
import { lexer } from './lexer';
import { LOCKS, refuseOversized, type Block, type Program } from './program';

interface Statement {
  readonly words: Token;
  readonly bodies: readonly (readonly Statement[])[];
}

const grammar = nearley.Grammar.fromCompiled(compiledGrammar);
const LONGEST_QUOTE = 40;
const LOCK_WORDS = new RegExp(`^((locked|${LOCKS.join('|')}),? ?)*`);

/** Spacing does not matter, so heads are found by their letters alone. */
const HEADS_BY_LETTERS = new Map<string, Head[]>();
for (const head of BLOCK_TYPES.flatMap(writableHeads)) {
  const onScreen =
    BLOCKS[head.type].bodyCount === 2 ? [] : [BLOCKS[head.type].label.replace('%', `${head.field}`)];
  for (const letters of new Set([headText(head), ...onScreen].map((text) => text.replaceAll(' ', '')))) {
    HEADS_BY_LETTERS.set(letters, [...(HEADS_BY_LETTERS.get(letters) ?? []), head]);
  }
}

/** Reads program text, or throws an InputError that names the line. */
export function parseProgram(typed: string): Program {
  if (typed.length > LIMITS.fileBytes) throw new InputError('The program is longer than the limit of 5 MB.');
  const text = typed
    .toLowerCase()
    .replace(/\r\n?/g, '\n')
    .replace(/[^\S\n]+/g, ' ')
    .replace(/^ /, '')
    .trimEnd();
  checkBracesAndSize(text);
  const parser = new nearley.Parser(grammar);
  try {
    parser.feed(text);
  } catch (error) {
    const { token } = error as { token: Token };
    const advice = token.type === 'words' ? ' Put “;” or a new line between blocks.' : '';
    throw refusal(token, `${quote(token.text)} does not belong here.${advice}`);
  }
  const [statements] = parser.results as Statement[][];
  if (!statements) throw new InputError(`Line ${text.split('\n').length}: “else” needs “{ … }” after it.`);
  return toProgram(statements);
}

function checkBracesAndSize(text: string): void {
  const unclosed: Token[] = [];
  let blocks = 0;
  for (const token of lexer.reset(text)) {
    if (token.type === 'words') blocks++;
    if (token.type === 'open') unclosed.push(token);
    if (token.type === 'close' && !unclosed.pop()) throw refusal(token, '“}” has no “{” to close.');
    refuseOversized(blocks, unclosed.length);
  }
  if (unclosed.length > 0) throw refusal(unclosed[unclosed.length - 1], '“{” is never closed.');
}

function toProgram(statements: readonly Statement[]): Program {
  return statements.map((statement, index): Block => {
    const written = statement.words.text.trim();
    const words = written.replace(LOCK_WORDS, '');
    const prefix = written.slice(0, written.length - words.length);
    const head = findHead(words, statement);
    if (BLOCKS[head.type].isFinal && index + 1 < statements.length) {
      throw refusal(statements[index + 1].words, `Nothing can follow ${quote(headText(head))}.`);
    }
    const block = { type: head.type, field: head.field, bodies: statement.bodies.map(toProgram) };
    const locks = LOCKS.filter((lock) => prefix.includes(lock) || prefix.includes('locked'));
    return locks.length === 0 ? block : { ...block, locks };
  });
}

function findHead(words: string, { words: token, bodies }: Statement): Head {
  // A space between digits is kept, so that “repeat 1 2” is not taken for twelve.
  const letters = words
    .replace(/(?<!\d) | (?!\d)/g, '')
    .replace(/(?<!\d)0+(?=\d)/, '')
    .replace(/\?+$/, '?');
  const heads = HEADS_BY_LETTERS.get(letters);
  if (!heads) {
    throw /^repeat[-+\d.]/.test(letters)
      ? refusal(token, `The count in ${quote(words)} must be a whole number from 0 to ${LIMITS.repeatCount}.`)
      : refusal(token, `${quote(words)} is not a block of this task.`);
  }
  const head = heads.find(({ type }) => BLOCKS[type].bodyCount === bodies.length);
  if (head) return head;
  if (bodies.length === 0) throw refusal(token, `${quote(words)} needs “{ … }” after it.`);
  throw refusal(
    token,
    `${quote(words)} cannot have ${BLOCKS[heads[0].type].bodyCount === 0 ? '“{ … }”' : '“else”'}.`,
  );
}

function quote(text: string): string {
  const words = text.trim().replace(/\s+/g, ' ');
  return `“${words.length > LONGEST_QUOTE ? `${words.slice(0, LONGEST_QUOTE)}…` : words}”`;
}

function refusal(token: Token, message: string): InputError {
  const line = token.type === 'separator' ? token.line : token.line + token.lineBreaks;
  return new InputError(`Line ${line}: ${message}`);
}
