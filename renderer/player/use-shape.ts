import { useLayoutEffect, useState, type RefObject } from 'react';

type Shape = 'narrow' | 'short' | 'roomy';

const NARROW = 620;
const SHORT = 380;

/** How much room an element has. */
export function useShape(element: RefObject<HTMLElement | null>): Shape {
  const [shape, setShape] = useState<Shape>('roomy');
  useLayoutEffect(() => {
    const watcher = new ResizeObserver(([{ contentRect }]) =>
      setShape(contentRect.width < NARROW ? 'narrow' : contentRect.height < SHORT ? 'short' : 'roomy'),
    );
    if (element.current) watcher.observe(element.current);
    return () => watcher.disconnect();
  }, [element]);
  return shape;
}
