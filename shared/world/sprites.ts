/** How a world is drawn. */
export type Sprites = Readonly<Record<string, unknown>>;
