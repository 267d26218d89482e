import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { parseProgram } from '../../shared/language/parse';
import { printProgram } from '../../shared/language/print';
import { sizeOf } from '../../shared/language/program';
import { anyProgram } from '../support/programs';

const canonical = (text: string) => printProgram(parseProgram(text), true);

describe('program text', () => {
  it('reads back what it prints', () => {
    fc.assert(
      fc.property(
        anyProgram(20),
        (program) => void expect(parseProgram(printProgram(program))).toEqual(program),
      ),
    );
  });

  it('ignores letter case, spacing and the kind of line break', () => {
    const space = fc.constantFrom(' ', '  ', '\t', '\u00a0');
    const gap = fc.constantFrom(';', '\n', '\r\n', ' ;\n\n ', '\r');
    fc.assert(
      fc.property(anyProgram(12), space, gap, fc.boolean(), (program, blank, between, bracesAlone) => {
        const text = printProgram(program);
        const spread = text
          .replaceAll('; ', between)
          .replace(/[{}]/g, (brace) => (bracesAlone ? `\n${brace}\n` : brace));
        expect(canonical(`\ufeff${blank}${spread.replaceAll(' ', blank).toUpperCase()}\n`)).toBe(text);
      }),
    );
  });

  it.each([
    ['', ''],
    ['repeat 2 {   }', 'repeat 2 { }'],
    ['repeat ?{move};', 'repeat ? { move }'],
    ['repeat 007 times { move forward }', 'repeat 7 { move }'],
    ['locked repeat 3 { Locked move; move }', 'locked repeat 3 { locked move; move }'],
  ])('reads %j', (text, expected) => expect(canonical(text)).toBe(expected));

  it('reads 200 padded moves', () => {
    expect(sizeOf(parseProgram('   move   ;  \n\n'.repeat(200)))).toBe(200);
  });

  it.each([
    ['jump', 'Line 1: “jump” is not a block of this task.'],
    ['move\n\nrepeat 101 { }', /^Line 3: .*from 0 to 100/],
    ['repeat 1 2 { }', /whole number/],
    ['repeat -1 { }', /whole number/],
    ['repeat until goal { }\nmove', /^Line 2: Nothing can follow/],
    ['move\nrepeat 2 { move', /^Line 2: “\{” is never closed/],
    ['move }', /no “\{” to close/],
    ['repeat 2', /needs “\{ … \}”/],
    ['move { }', /cannot have/],
    ['repeat 2 { } else { }', /cannot have “else”/],
    ['if path left { } else', /“else” needs/],
    ['move;'.repeat(201), /limit of 200 blocks/],
    ['repeat 2 {'.repeat(31) + '}'.repeat(31), /limit of 30 levels/],
  ])('refuses %.30j, naming the cause', (text, message) => expect(() => parseProgram(text)).toThrow(message));
});
