import { z } from 'zod';
import type { Rule } from '../grammar/pcfg';
import { STEP_TRAIT_COUNT } from '../policy/steps/step-traits';
import type { StoredEmbedding, StoredMatrix, StoredPolicy } from '../policy/network/weights';

const MOST_LSTM_UNITS = 64;
const MOST_RULES = 5000;

const count = z.number().int().min(1);
const matrixSchema = z
  .object({ rows: count, columns: count, data: z.base64() })
  .refine(
    ({ rows, columns, data }) => data.length === 4 * Math.ceil((4 * rows * columns) / 3),
    'The size is wrong',
  );
const lstmSchema = z.object({ input: matrixSchema, recurrent: matrixSchema });
const embeddingSchema = z.object({
  tokens: z.array(z.string()),
  forward: lstmSchema,
  backward: lstmSchema,
  centre: matrixSchema,
});
const styleSchema = z.object({
  circumstances: z.array(z.string()),
  traits: z.array(z.string()),
  weights: matrixSchema,
});

export const policySchema = z
  .object({
    embedding: embeddingSchema.nullable(),
    style: z.union([z.literal('shipped'), styleSchema]).nullable(),
    layers: z.array(z.object({ weights: matrixSchema, bias: matrixSchema })).min(1),
    isTaught: z.boolean().optional(),
    followed: z.array(z.object({ program: z.string(), next: z.array(z.string()) })).optional(),
  })
  .refine(isWhole, 'The matrices do not fit together');

const probability = z.number().min(0).max(1);
const ruleSchema = z.object({ symbol: z.string(), parts: z.array(z.string()).min(1).max(2), probability });

export const grammarSchema = z
  .object({
    rules: z.array(ruleSchema).max(MOST_RULES),
    words: z.array(z.object({ symbol: z.string(), token: z.string(), probability })).max(MOST_RULES),
  })
  .refine(({ rules }) => !hasCycle(rules), 'A symbol leads back to itself');

function hasShape(matrix: StoredMatrix, rows: number, columns: number): boolean {
  return matrix.rows === rows && matrix.columns === columns;
}

function isWhole({ embedding, style, layers }: StoredPolicy): boolean {
  if (embedding ? !isEmbeddingWhole(embedding) : !style) return false;
  if (
    style &&
    style !== 'shipped' &&
    !hasShape(style.weights, style.circumstances.length, style.traits.length)
  )
    return false;
  const inputs = 2 * (embedding?.centre.columns ?? 0) + (style ? STEP_TRAIT_COUNT : 0);
  const sizes = [inputs, ...layers.slice(1).map(({ weights }) => weights.rows), 1];
  return layers.every(
    ({ weights, bias }, depth) =>
      hasShape(weights, sizes[depth], sizes[depth + 1]) && hasShape(bias, 1, sizes[depth + 1]),
  );
}

function isEmbeddingWhole({ tokens, forward, backward, centre }: StoredEmbedding): boolean {
  const units = forward.recurrent.rows;
  return (
    units <= MOST_LSTM_UNITS &&
    hasShape(centre, 1, 2 * units) &&
    [forward, backward].every(
      ({ input, recurrent }) =>
        hasShape(input, tokens.length, 4 * units) && hasShape(recurrent, units, 4 * units),
    )
  );
}

/** A cycle of one-part rules gives endless parses. It is what is left after peeling off those that lead to no other. */
function hasCycle(rules: readonly Rule[]): boolean {
  let left = rules.filter(({ parts }) => parts.length === 1);
  for (;;) {
    const symbols = new Set(left.map(({ symbol }) => symbol));
    const leadingOn = left.filter(({ parts }) => symbols.has(parts[0]));
    if (leadingOn.length === left.length) return left.length > 0;
    left = leadingOn;
  }
}
