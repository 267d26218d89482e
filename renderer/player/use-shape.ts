import { useLayoutEffect, useState, type RefObject } from 'react';

type Shape = 'narrow' | 'short' | 'roomy';

const NARROW = 620;
const SHORT = 380;

function shapeOf({ clientWidth, clientHeight }: HTMLElement): Shape {
  if (clientWidth < NARROW) return 'narrow';
  return clientHeight < SHORT ? 'short' : 'roomy';
}

/** How much room an element has. It is undefined in the first render only, which is never painted. */
export function useShape(ref: RefObject<HTMLElement | null>): Shape | undefined {
  const [shape, setShape] = useState<Shape>();
  useLayoutEffect(() => {
    const element = ref.current as HTMLElement;
    const measure = (): void => setShape(shapeOf(element));
    const watcher = new ResizeObserver(measure);
    watcher.observe(element);
    measure();
    return () => watcher.disconnect();
  }, [ref]);
  return shape;
}
