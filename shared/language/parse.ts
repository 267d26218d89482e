import type { Token } from 'moo';
import nearley from 'nearley';
import { InputError, within } from '../errors';
import { quote } from '../quote';
import { LIMITS } from '../limits';
import { BLOCKS, headText, isBranch, type Head } from './blocks';
import { gatherFunctions, isDefinition } from './functions';
import compiledGrammar from './grammar.generated';
import { lexer } from './lexer';
import { LOCKS, refuseOversized, type Block, type Program } from './program';
import { readHead } from './read-head';

interface Statement {
  readonly words: Token;
  readonly bodies: readonly (readonly Statement[])[];
}

const grammar = nearley.Grammar.fromCompiled(compiledGrammar);
const LOCK_WORDS = new RegExp(`^((locked|${LOCKS.join('|')}),? ?)*`);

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
  return gatherFunctions(toProgram(statements, true));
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

function toProgram(statements: readonly Statement[], isTopLevel: boolean): Program {
  let final: Head | undefined;
  return statements.map((statement): Block => {
    const written = statement.words.text.trim();
    const words = written.replace(LOCK_WORDS, '');
    const prefix = written.slice(0, written.length - words.length);
    const head = findHead(words, statement);
    if (isDefinition(head) && !isTopLevel)
      throw refusal(statement.words, 'A function cannot be inside another block.');
    if (final && !isDefinition(head))
      throw refusal(statement.words, `Nothing can follow ${quote(headText(final))}.`);
    if (BLOCKS[head.type].isFinal) final = head;
    const block = {
      type: head.type,
      field: head.field,
      bodies: statement.bodies.map((body) => toProgram(body, false)),
    };
    if (prefix === '') return block;
    const locks = LOCKS.filter((lock) => prefix.includes(lock) || prefix.includes('locked'));
    return { locks, ...block };
  });
}

function findHead(words: string, { words: token, bodies }: Statement): Head {
  const head = within(lineOf(token), () => readHead(words));
  const { bodyCount } = BLOCKS[head.type];
  if (bodyCount === bodies.length) return head;
  if (isBranch(head) && bodies.length === 2) return { type: 'if else', field: head.field };
  if (bodies.length === 0) throw refusal(token, `${quote(words)} needs “{ … }” after it.`);
  throw refusal(token, `${quote(words)} cannot have ${bodyCount === 0 ? '“{ … }”' : '“else”'}.`);
}

function lineOf(token: Token): string {
  return `Line ${token.type === 'separator' ? token.line : token.line + token.lineBreaks}`;
}

function refusal(token: Token, message: string): InputError {
  return new InputError(`${lineOf(token)}: ${message}`);
}
