/** Something that a user gave cannot be used. The message is for them, and names the cause and the place. */
export class InputError extends Error {
  override readonly name = 'InputError';
}

/** Runs `read`, and puts `place` in front of any refusal. */
export function within<T>(place: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${place}: ${error.message}`) : error;
  }
}
