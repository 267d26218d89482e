import type { StoredEmbedding, StoredLayer } from '../../shared/policy/weights';
import embedding from './pretrained/embedding.weights.json';
import practice from './pretrained/practice.weights.json';
import style from './pretrained/style.weights.json';
import type { FittedStyle } from './style/fit';

/** What carries over between tasks. `npm run fit:embedding`, `fit:style` and `fit:practice` make these files. */
export const PRETRAINED: {
  readonly embedding: StoredEmbedding;
  readonly style: FittedStyle;
  /** The network as REINFORCE left it on other tasks. */
  readonly practice: readonly StoredLayer[];
} = { embedding, style, practice };
