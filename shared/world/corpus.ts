import walking from '../../grammars/correct-programs.json';

/** Correct programs that only get about a grid. A world's checker leaves out those with blocks that it lacks. */
export const WALKING_PROGRAMS: readonly string[] = Object.values(walking).flat();

/** The usual ways to use an action that has to be done on some squares, given the tests that say so. */
export function workingPrograms(work: string, tests: readonly string[]): string[] {
  const plain = [
    `move; ${work}; move; ${work}; ${work}; turn left; move; ${work}`,
    `${work}; turn right; move back; ${work}; move back`,
    `move east; ${work}; move north; repeat 3 { ${work} }; move west`,
    `repeat 3 { move }; ${work}; repeat 2 { move }; repeat 4 { ${work} }; turn left; move`,
    `repeat 4 { move; ${work} }; turn left; repeat 3 { ${work}; move }; ${work}`,
    `repeat 3 { move; ${work}; ${work}; turn left; move; turn right }`,
    `repeat 2 { repeat 3 { move }; ${work}; turn right }`,
    `repeat 4 { move; repeat 3 { ${work} }; turn left; move; ${work}; move back }`,
    `repeat 3 { repeat 2 { ${work} }; move }; repeat 2 { move east; ${work}; move south }`,
    `while path ahead { move; ${work} }; turn left; while path ahead { ${work}; move }; ${work}`,
    `while path ahead { move; repeat 2 { ${work} } }`,
    `repeat until goal { move; ${work} }`,
    `function job { ${work}; move }; call job; ${work}; repeat 2 { call job; ${work} }`,
  ];
  const tested = tests.flatMap((test) =>
    [`if ${test} { ${work} }`, `while ${test} { ${work} }`].flatMap((guarded) => [
      `move; ${guarded}; move; ${guarded}; turn left; repeat 3 { move }; ${guarded}`,
      `repeat 5 { move; ${guarded} }; repeat 2 { ${guarded}; move; turn right }`,
      `while path ahead { move; ${guarded} }`,
      `repeat 3 { repeat 2 { move }; ${guarded}; turn left; move; ${guarded}; move back }`,
      `move east; ${guarded}; move north; repeat 4 { move east; ${guarded}; move south }`,
    ]),
  );
  return [...plain, ...tested];
}

/** The usual ways to choose between two actions. */
export function choosingPrograms(
  [test, work]: readonly [string, string],
  [otherTest, otherWork]: readonly [string, string],
): string[] {
  return [
    `move; ${work}; move; ${otherWork}`,
    `repeat 4 { move; if ${test} { ${work} } else { ${otherWork} } }`,
    `repeat 3 { move; if ${test} { ${work} } else { ${otherWork} }; turn left }`,
    `repeat 4 { move; if ${test} { ${work} }; if ${otherTest} { ${otherWork} } }`,
    `move; if ${test} { ${work} } else { if ${otherTest} { ${otherWork} } }`,
  ];
}
