import { InputError } from '../errors';
import { refuseOversized } from '../language/program';
import { BODY_INPUTS } from './blockly/names';
import { spellingsOf } from './blockly/spellings';
import type { SavedBlock, Stack } from './blockly/stack';
import { quote } from '../quote';

interface AstNode {
  readonly type: string;
  readonly children: readonly unknown[];
}

/** A program of Code.org's research set, in which fields and inputs are children like any other. */
export function stackFromAst(root: unknown): Stack {
  const { type, children } = asNode(root);
  if (type !== 'program') throw new InputError(`The root is ${quote(type)}, not “program”.`);
  return readStack(children, 0);
}

function readStack(nodes: readonly unknown[], depth: number): Stack {
  return nodes
    .map(asNode)
    .flatMap((node) => (node.type === 'statementList' ? node.children.map(asNode) : [node]))
    .map((node) => readBlock(node, depth));
}

function readBlock({ type, children }: AstNode, depth: number): SavedBlock {
  refuseOversized(0, depth);
  const fieldName = spellingsOf(type)[0]?.field?.name;
  const fields = new Map<string, string>();
  const inputs = new Map<string, Stack>();
  for (const child of children.map(asNode)) {
    if (BODY_INPUTS.some((name) => name === child.type) && !inputs.has(child.type)) {
      inputs.set(child.type, readStack(child.children, depth + 1));
    } else if (fieldName && fields.size === 0) {
      fields.set(fieldName, child.type);
    } else {
      throw new InputError(`${quote(child.type)} does not belong in ${quote(type)}.`);
    }
  }
  if (fieldName && fields.size === 0) throw new InputError(`${quote(type)} lacks its choice.`);
  return { type, fields, inputs, isDisabled: false, x: 0, y: 0 };
}

function asNode(value: unknown): AstNode {
  const { type, children = [] } = (value ?? {}) as Record<string, unknown>;
  if (typeof type === 'string' && Array.isArray(children)) return { type, children };
  throw new InputError('A node needs a “type”, and its “children” must be a list.');
}
