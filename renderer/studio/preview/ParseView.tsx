import type { ReactNode } from 'react';
import type { ParseTree } from '../../../shared/grammar/pcfg';

/** Nested boxes for a parse. With no parse, the tokens lie apart. */
export function ParseView({ tokens, tree }: { tokens: readonly string[]; tree?: ParseTree }): ReactNode {
  const draw = ({ symbol, token, children }: ParseTree, key = 0): ReactNode =>
    token !== undefined ? (
      <code key={key}>{token}</code>
    ) : (
      <span key={key} className="phrase">
        <small>{symbol}</small>
        {children.map(draw)}
      </span>
    );
  return (
    <div className="parse" role="group" aria-label="Parse">
      {tree ? draw(tree) : tokens.map((token, index) => <code key={index}>{token}</code>)}
    </div>
  );
}
