import { XmlDocumentType, XmlElement, XmlError, parseXml } from '@rgrove/parse-xml';
import { InputError } from '../errors';
import { LIMITS } from '../limits';

const NO_DOCTYPE = 'XML with a DOCTYPE or its own entities is refused.';
/** XML 1.0 forbids these, yet Blockly saves those that are pasted into a comment, as references. */
const CONTROL_CHARACTERS =
  /[^\t\n\r\0 -\uffff]|&#(?:0*(?:[0-8]|1[124-9]|2\d|3[01])|x0*(?:[0-8bcef]|1[\da-f]));/gi;

/** The root element. No entity is ever expanded or fetched. */
export function readXml(text: string): XmlElement {
  try {
    const document = parseXml(text.replace(CONTROL_CHARACTERS, ' ').trimStart(), {
      preserveDocumentType: true,
    });
    if (document.children.some((node) => node instanceof XmlDocumentType)) throw new InputError(NO_DOCTYPE);
    return document.root as XmlElement;
  } catch (error) {
    if (error instanceof XmlError) {
      if (text.includes('<!ENTITY')) throw new InputError(NO_DOCTYPE);
      throw new InputError(`The XML is damaged or cut off: ${error.message.split('\n')[0].slice(0, 200)}.`);
    }
    // Each block of a stack lies inside the one above it, so a huge program overflows the parser's stack.
    if (error instanceof RangeError || (error as Error).name === 'InternalError') {
      throw new InputError(
        `The XML is nested too deeply. The limit is ${LIMITS.programBlocks} blocks, ${LIMITS.programDepth} levels deep.`,
      );
    }
    throw error;
  }
}

export function childElements(element: XmlElement, ...names: string[]): XmlElement[] {
  return element.children.filter(
    (node): node is XmlElement =>
      node instanceof XmlElement && (names.length === 0 || names.includes(node.name)),
  );
}
