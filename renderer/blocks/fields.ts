import * as Blockly from 'blockly/core';
import { LIMITS } from '../../shared/limits';
import { UNSET } from '../../shared/language/blocks';
import { toPlainDigits } from '../../shared/wording/digits';

const COUNT_NOTICE = 'clew-count';
const NOTICE_SECONDS = 8;

/** It can hold a value that it does not offer, such as `?`, until the user chooses another. */
export class ChoiceField extends Blockly.FieldDropdown {
  constructor(listValues: () => string[], optionFor: (value: string) => Blockly.MenuOption) {
    super(Blockly.Field.SKIP_SETUP);
    this.setOptions(() => {
      const offered = listValues();
      const value = this.getValue() ?? offered.at(0) ?? UNSET;
      return (offered.includes(value) ? offered : [value, ...offered]).map(optionFor);
    });
  }

  /** The options depend on the value, so they are never taken from the cache. */
  override getOptions(): Blockly.MenuOption[] {
    return super.getOptions(false);
  }

  protected override doClassValidation_(value?: string): string | null {
    return value ?? null;
  }
}

/** Null keeps the count that was there. */
function tidyCount(typed: string): string | null {
  const text = toPlainDigits(
    typed
      .normalize('NFKC')
      .replace(/\p{Cf}/gu, '')
      .trim(),
  );
  if (/^[?؟]*$/.test(text)) return UNSET;
  return /^\d+$/.test(text) && Number(text) <= LIMITS.repeatCount ? String(Number(text)) : null;
}

/** A count to type. While the text is no count, and for a while after, `refusal` is shown. */
export class CountField extends Blockly.FieldTextInput {
  private readonly refusal: string;

  constructor(refusal: string) {
    super(UNSET, null, { spellcheck: false });
    this.refusal = refusal;
  }

  protected override doClassValidation_(typed?: unknown): string | null {
    return tidyCount(String(typed));
  }

  protected override widgetCreate_(): HTMLInputElement | HTMLTextAreaElement {
    const input = Object.assign(super.widgetCreate_(), { inputMode: 'numeric' });
    input.addEventListener('input', () => this.explain());
    return input;
  }

  protected override widgetDispose_(): void {
    this.explain();
    super.widgetDispose_();
  }

  private explain(): void {
    if (!this.workspace_ || !this.htmlInput_) return;
    if (tidyCount(this.htmlInput_.value) !== null) return Blockly.Toast.hide(this.workspace_, COUNT_NOTICE);
    Blockly.Toast.show(this.workspace_, {
      id: COUNT_NOTICE,
      message: this.refusal,
      duration: NOTICE_SECONDS,
      assertiveness: Blockly.utils.aria.LiveRegionAssertiveness.ASSERTIVE,
    });
  }
}
