# The shape of program text. Which words name a block is decided by shared/language/blocks.ts.
# Lists recurse to the left and every text has one parse, so parsing takes linear time.
@preprocessor typescript
@{%
import { lexer } from './lexer';
%}
@lexer lexer

sequence ->
    %separator:? {% () => [] %}
  | %separator:? statements %separator:? {% (parts) => parts[1] %}

statements ->
    statement {% (parts) => [parts[0]] %}
  | statements %separator statement {% (parts) => [...parts[0], parts[2]] %}

statement ->
    %words {% (parts) => ({ words: parts[0], bodies: [] }) %}
  | %words body {% (parts) => ({ words: parts[0], bodies: [parts[1]] }) %}
  | %words body %otherwise body {% (parts) => ({ words: parts[0], bodies: [parts[1], parts[3]] }) %}

body -> %open sequence %close {% (parts) => parts[1] %}
