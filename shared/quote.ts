const LONGEST_QUOTE = 40;

/** A user's text for a message, on one line and cut short. */
export function quote(text: string): string {
  const words = text
    .slice(0, 10 * LONGEST_QUOTE)
    .trim()
    .replace(/\s+/g, ' ');
  return `“${words.length > LONGEST_QUOTE ? `${words.slice(0, LONGEST_QUOTE)}…` : words}”`;
}
