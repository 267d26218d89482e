import { exportLevel } from '../../shared/interop/level/export';
import { importLevel } from '../../shared/interop/level/import';
import type { OutputKind } from '../files/outputs';
import type { ExportForm } from './bundles';
import { strFromU8, unzipSync } from 'fflate/browser';

const MANIFEST = 'imsmanifest.xml';

/** The module, its declarations and its test vectors. */
const MODULE_FILES = [
  /^\/\/ Next-step hints, exported by Clew/,
  /export declare const tasks: HintModule\['tasks'\];\s*$/,
  /^\[\s*\{"task":0,"program":"","answer":/,
];

/** How an earlier export is known, whichever release made it. */
export const EXPORT_KINDS: Record<ExportForm | 'level', OutputKind> = {
  html: {
    name: 'a page that Clew exported',
    isOne: (bytes) => bytes.includes('<script type="application/json" id="clew-lesson">'),
  },
  scorm: { name: 'a SCORM package that Clew exported', isOne: isPackage },
  esm: {
    name: 'part of a module that Clew exported',
    isOne: (bytes) => MODULE_FILES.some((sign) => sign.test(bytes.toString())),
  },
  level: { name: 'a level that Clew exported', isOne: isLevel },
};

function isPackage(bytes: Buffer): boolean {
  try {
    const files = unzipSync(bytes, { filter: ({ name }) => name === MANIFEST });
    return MANIFEST in files && strFromU8(files[MANIFEST]).includes('<manifest identifier="clew-');
  } catch {
    return false;
  }
}

/** A level bears no maker's mark. Anyone else's has settings that Clew would not write back. */
function isLevel(bytes: Buffer): boolean {
  const text = bytes.toString();
  const again = exportLevel(importLevel(text, '').file);
  const settingsOf = (level: string): string[] => level.match(/^ *"\w+":/gm) ?? [];
  const opening = again.slice(0, again.indexOf('"properties"'));
  return text.startsWith(opening) && settingsOf(text).every((name) => settingsOf(again).includes(name));
}
