// The build for Node declares its own `require`, which clashes with the bundler's.
import { strToU8, zipSync } from 'fflate/browser';
import { InputError } from '../../shared/errors';
import { progressKeysOf } from '../../shared/interop/progress-keys';
import { MOST_SCORM_TASKS } from '../../shared/interop/scorm';
import { hashOf } from '../../shared/bundle/task-hash';
import type { ExportedTask } from './for-learners';
import { escapeText, renderPage } from './page';

const PAGE = 'index.html';
const LONGEST_TITLE = 200;

/** A SCORM 1.2 package with the whole lesson as its one item. */
export async function packScorm(bundles: readonly ExportedTask[], title: string): Promise<Uint8Array> {
  refuseTooMany(bundles.length, bundles.flatMap(({ twins = [] }) => twins).length);
  const keys = progressKeysOf(bundles.map(({ task }) => task)).map(({ key }) => key);
  // An LMS takes a package with the same identifier for a new version of the course.
  const identifier = `clew-${hashOf(keys).slice(0, 16)}`;
  const files = {
    'imsmanifest.xml': strToU8(printManifest(identifier, title)),
    [PAGE]: strToU8(await renderPage(bundles, title, true)),
  };
  return zipSync(files, { mtime: new Date(2020, 0, 1) });
}

export function refuseTooMany(tasks: number, twins: number): void {
  if (tasks + twins <= MOST_SCORM_TASKS) return;
  const contents = twins > 0 ? `${tasks} tasks and ${twins} twins` : `${tasks} tasks`;
  throw new InputError(`The lesson has ${contents}. The limit for SCORM is ${MOST_SCORM_TASKS}.`);
}

function printManifest(identifier: string, typedTitle: string): string {
  const title = escapeText([...typedTitle.trim()].slice(0, LONGEST_TITLE).join('') || 'Lesson');
  return `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="${identifier}" version="1"
    xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2" xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata><schema>ADL SCORM</schema><schemaversion>1.2</schemaversion></metadata>
  <organizations default="course">
    <organization identifier="course">
      <title>${title}</title>
      <item identifier="lesson" identifierref="page"><title>${title}</title></item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="page" type="webcontent" adlcp:scormtype="sco" href="${PAGE}"><file href="${PAGE}"/></resource>
  </resources>
</manifest>
`;
}
