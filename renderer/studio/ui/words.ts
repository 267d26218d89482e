import type { Outcome } from '../../../shared/language/run';

export const OUTCOMES: Readonly<Record<Outcome, string>> = {
  won: 'Wins',
  crashed: 'Crashes',
  stopped: 'Falls short',
  endless: 'Never ends',
  unfinished: 'Unfinished',
};

export function count(number: number, noun: string): string {
  return `${number.toLocaleString('en')} ${noun}${number === 1 ? '' : 's'}`;
}

export function percent(share: number): string {
  if (share >= 0.995 && share < 1) return '>99%';
  return share > 0 && share < 0.005 ? '<1%' : `${Math.round(100 * share)}%`;
}

export function timeLeft(seconds: number): string {
  return `about ${seconds < 90 ? `${Math.max(1, Math.round(seconds))} s` : `${Math.round(seconds / 60)} min`} left`;
}

export function capitalise(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** Such as “Loops” in the folder “Documents”. */
export function describePlace(path: string): string {
  const [name, folder] = path.split(/[\\/]/).reverse();
  return folder ? `“${name}” in the folder “${folder}”` : `“${name}”`;
}
