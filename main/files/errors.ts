import { InputError } from '../../shared/errors';

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'There is no such file or folder.',
  EISDIR: 'This is a folder, not a file.',
  ENOTDIR: 'Part of this path is a file, not a folder.',
  EEXIST: 'A file is in the way.',
  EACCES: 'You do not have permission to use this file or its folder.',
  EPERM: 'You do not have permission to use this file or its folder.',
  EROFS: 'The folder is read-only.',
  ENOSPC: 'The disk is full.',
  EDQUOT: 'The disk is full.',
  EBUSY: 'Another program is using the file.',
  ENAMETOOLONG: 'The name is too long.',
};

/** Turns the system's refusal into one that a user can act on. Other errors come back as they are. */
export function explainFileError(error: unknown, path: string): unknown {
  const { code, syscall, message } = error as NodeJS.ErrnoException;
  const cause = CAUSES[code ?? ''] ?? (syscall && message);
  return cause ? new InputError(`${path}: ${cause}`) : error;
}
