/** A name that Windows, macOS and Linux all accept. */
export function toFileName(title: string): string {
  const plain = [...title.replace(/[<>:"/\\|?*\p{Cc}\s]+/gu, ' ')].slice(0, 50).join('');
  const name = plain.replace(/^[ .]+|[ .]+$/g, '') || 'Untitled';
  return name.replace(/^(con|prn|aux|nul|com\d|lpt\d)(?=\.|$)/i, '$1_');
}

/** Some file systems do not tell letter cases apart. */
export function unusedName(stem: string, used: readonly string[], firstNumber = 2): string {
  const taken = new Set(used.map((name) => name.normalize().toLowerCase()));
  let name = stem;
  for (let number = firstNumber; taken.has(name.normalize().toLowerCase()); number++)
    name = `${stem} ${number}`;
  return name;
}
