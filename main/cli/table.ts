/** Lines up rows as a Markdown table, which reads well in a terminal and pastes into a document. */
export function formatTable([header, ...rows]: readonly (readonly string[])[]): string {
  const widths = header.map((_, column) => Math.max(...[header, ...rows].map((row) => row[column].length)));
  const line = (row: readonly string[]): string =>
    `| ${row.map((cell, column) => cell.padEnd(widths[column])).join(' | ')} |`;
  return [header, widths.map((width) => '-'.repeat(width)), ...rows].map(line).join('\n');
}

export function percent(share: number): string {
  return `${(100 * share).toFixed(1)}%`;
}
