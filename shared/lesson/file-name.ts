/** A name that Windows, macOS and Linux all accept. */
export function toFileName(title: string): string {
  const plain = [...title.replace(/[<>:"/\\|?*\p{Cc}\s]+/gu, ' ')].slice(0, 50).join('');
  const name = plain.replace(/^[ .]+|[ .]+$/g, '') || 'Untitled';
  return name.replace(/^(con|prn|aux|nul|com\d|lpt\d)(?=\.|$)/i, '$1_');
}
