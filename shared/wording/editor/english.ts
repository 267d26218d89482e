import * as english from 'blockly/msg/en';
import { editorMessagesOf } from './names';

/** Apart from the translations, which are large, and which a check of an author's messages does not need. */
export const EDITOR_ENGLISH = editorMessagesOf(english);
