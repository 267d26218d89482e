import type { StoredEmbedding } from '../../shared/policy/weights';
import embedding from './pretrained/embedding.weights.json';
import style from './pretrained/style.weights.json';
import type { FittedStyle } from './style/fit';

/** What carries over between tasks. `npm run fit:embedding` and `npm run fit:style` make these files. */
export const PRETRAINED: { readonly embedding: StoredEmbedding; readonly style: FittedStyle } = {
  embedding,
  style,
};
