import moo from 'moo';

/**
 * Reads text that `parseProgram` has put in lower case, with single spaces. A brace or an `else` on a
 * line of its own takes the line breaks in front of it, which keeps the grammar unambiguous.
 */
export const lexer = moo.compile({
  open: { match: /[ \n]*\{ ?/, lineBreaks: true },
  close: { match: / ?\}/ },
  otherwise: { match: /[ \n;]*else\b/, lineBreaks: true },
  separator: { match: / ?[;\n][ ;\n]*/, lineBreaks: true },
  words: { match: /[^{};\n]+/ },
});
