import { InputError } from '../../errors';
import type { SavedBlock } from './stack';

const FEATURES: Readonly<Record<string, (block: SavedBlock) => boolean>> = {
  'a “for” loop with a counter': ({ type }) => type.startsWith('controls_for'),
  variables: ({ type }) => type.startsWith('variables_') || type === 'math_change',
  'functions with parameters': ({ type, hasParameters }) => type.startsWith('parameters_') || !!hasParameters,
};

/** Names all that these blocks need and that Clew's language lacks. */
export function refuseLackingFeatures(blocks: readonly SavedBlock[], subject: string): void {
  const used = Object.keys(FEATURES).filter((name) => blocks.some(FEATURES[name]));
  if (used.length === 0) return;
  throw new InputError(
    `${subject} uses ${new Intl.ListFormat('en').format(used)}, which Clew does not have.`,
  );
}
