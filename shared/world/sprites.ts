/** A CSS colour, or one for the light theme and one for the dark. */
export type Colour = string | readonly [light: string, dark: string];

/** An SVG path, with round caps and joins. */
export interface Shape {
  readonly d: string;
  readonly fill?: Colour;
  readonly stroke?: Colour;
  readonly width?: number;
}

/** Shapes, from the back to the front. A square runs from -50 to 50 each way. */
export type Sprite = readonly Shape[];

export interface ItemSprites {
  readonly sprite: Sprite;
  /** For a square on which none is left. */
  readonly usedUp?: Sprite;
  /** A learner sees “?” for its amount, even where that is certain. */
  readonly hidesAmount?: boolean;
}

/** What a work action looks like: something rises from the square, or falls onto it. */
export interface Effect {
  readonly sprite: Sprite;
  readonly motion: 'rise' | 'fall';
}

/** How a world is drawn. */
export interface Sprites {
  readonly backdrop: Colour;
  /** Each wall is one of these. They are copied by moving their `M` points, so all else must be relative. */
  readonly walls: readonly Sprite[];
  readonly floor: Colour;
  readonly tile: Colour;
  readonly obstacle: Sprite;
  readonly goal?: Sprite;
  /** What the hero leaves along its way. */
  readonly trail: { readonly colour: Colour; readonly isDotted?: boolean };
  /** Seen from above, facing north. */
  readonly hero: { readonly body: Sprite; readonly eyes: Sprite; readonly dazedEyes: Sprite };
  /** By the kind that a square shows, and by the name of each total. */
  readonly items: Readonly<Record<string, ItemSprites>>;
  /** The one of `items` that stands for a hidden or unknown kind. */
  readonly cover?: string;
  /** By the name of each work action. */
  readonly effects: Readonly<Record<string, Effect>>;
}

export type Point = readonly [x: number, y: number];

export function oval(x: number, y: number, across: number, down = across): string {
  return `M${x - across} ${y}a${across} ${down} 0 1 0 ${2 * across} 0a${across} ${down} 0 1 0 ${-2 * across} 0z`;
}

export function box(x: number, y: number, width: number, height: number, radius: number): string {
  const [across, down] = [width - 2 * radius, height - 2 * radius];
  const corner = (right: number, below: number): string =>
    `a${radius} ${radius} 0 0 1 ${right * radius} ${below * radius}`;
  return `M${x + radius} ${y}h${across}${corner(1, 1)}v${down}${corner(-1, 1)}h${-across}${corner(-1, -1)}v${-down}${corner(1, -1)}z`;
}

export function filled(d: string, fill: Colour, outline?: Colour, width = 3): Shape {
  return { d, fill, stroke: outline, width };
}

export function line(d: string, stroke: Colour, width: number): Shape {
  return { d, stroke, width };
}

export function dots(colour: Colour, size: number, ...points: readonly Point[]): Shape {
  return line(points.map(([x, y]) => `M${x} ${y}h0`).join(''), colour, size);
}

/** Overlapping dots with one outline around them all. */
export function puffs(colour: Colour, outline: Colour, size: number, ...points: readonly Point[]): Sprite {
  return [dots(outline, size + 6, ...points), dots(colour, size, ...points)];
}

/** Points spread evenly round a centre, the first at the top. */
export function ring(count: number, radius: number, [x, y]: Point = [0, 0]): Point[] {
  return Array.from({ length: count }, (_, index) => {
    const angle = (2 * Math.PI * index) / count;
    return [Math.round(x + radius * Math.sin(angle)), Math.round(y - radius * Math.cos(angle))];
  });
}

/** Two eyes, `apart` from the middle each way, open and dazed. */
export function eyesAt(apart: number, y: number, colour = '#2a2833'): Omit<Sprites['hero'], 'body'> {
  const crosses = [-apart, apart].map((x) => `M${x - 3} ${y - 3}l6 6m0-6l-6 6`).join('');
  return { eyes: [dots(colour, 6.5, [-apart, y], [apart, y])], dazedEyes: [line(crosses, colour, 2.5)] };
}
