import { LIMITS } from '../limits';
import type { State } from '../world/state';
import type { Sensor, World } from '../world/world';
import { WORLDS } from '../worlds';

/** A count, a dropdown or a number that is not filled in yet. */
export const UNSET = '?';
export const COMPARISONS = ['=', '<', '>'] as const;
export type Comparison = (typeof COMPARISONS)[number];

/**
 * What the field of an `if`, a `while` or an `until` says. The field is a sensor's name, such as `at flower`,
 * or for an amount a comparison, such as `nectar > 0`.
 */
export interface Test {
  readonly sensor: Sensor;
  readonly comparison?: Comparison;
  readonly number?: number | typeof UNSET;
}

/** The sensors of every world. */
export const SENSORS: readonly Sensor[] = [...new Set(WORLDS.flatMap((world) => world.sensors))];

const known = new Map<unknown, Test>(
  SENSORS.flatMap((sensor) => (sensor.isAmount ? [] : [[sensor.name, { sensor }]])),
);

/** Nothing for a field that is no test, such as an unset one. */
export function testOf(field: unknown): Test | undefined {
  const found = known.get(field);
  if (found || typeof field !== 'string') return found;
  const [, name, comparison, number] = /^(.+) ([=<>]) (\d+|\?)$/.exec(field) ?? [];
  const sensor = SENSORS.find((other) => other.isAmount && other.name === name);
  if (!sensor || Number(number) > LIMITS.repeatCount) return undefined;
  const test = {
    sensor,
    comparison: comparison as Comparison,
    number: number === UNSET ? UNSET : Number(number),
  } as const;
  known.set(field, test);
  return test;
}

export function fieldOf({ sensor, comparison, number }: Test): string {
  return comparison ? `${sensor.name} ${comparison} ${number}` : sensor.name;
}

export function sensorText(sensor: Sensor): string {
  return sensor.text ?? sensor.name;
}

export function holds({ sensor, comparison, number = 0 }: Test, state: State): boolean {
  const value = sensor.read(state);
  if (!comparison) return value === true;
  return comparison === '=' ? value === number : comparison === '<' ? value < number : value > number;
}

/** A world's tests, as fields. Of the endless comparisons it gives those that ask whether there is any, or just one. */
export function usualTests({ sensors }: Pick<World, 'sensors'>): string[] {
  return sensors.flatMap(({ name, isAmount }) =>
    isAmount ? ['> 0', '= 0', '= 1'].map((rest) => `${name} ${rest}`) : [name],
  );
}
