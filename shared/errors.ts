/** Something that a user gave cannot be used. The message is for them, and names the cause and the place. */
export class InputError extends Error {
  override readonly name = 'InputError';
}

function withPlace(place: string, error: unknown): unknown {
  return error instanceof InputError ? new InputError(`${place}: ${error.message}`) : error;
}

/** Runs `read`, and puts `place` in front of any refusal. */
export function within<T>(place: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw withPlace(place, error);
  }
}

export function withinAsync<T>(place: string, work: Promise<T>): Promise<T> {
  return work.catch((error: unknown) => {
    throw withPlace(place, error);
  });
}

/** Runs `read`. If that refuses its input, the result is what `onRefusal` gives, or else nothing. */
export function catchRefusal<T, Fallback = undefined>(
  read: () => T,
  onRefusal?: (message: string) => Fallback,
): T | NoInfer<Fallback> {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return onRefusal?.(error.message) as Fallback;
  }
}
