/** What systems and editors leave beside a user's files. ProgSnap2 may keep its code states in Git. */
export function isClutter(path: string): boolean {
  return /(^|\/)(\.[^./]|__MACOSX\/|~\$|thumbs\.db$|desktop\.ini$)/i.test(
    path.replace(/((?:^|\/)codestates?\/(?:.*\/)?)\.git\//i, '$1'),
  );
}
