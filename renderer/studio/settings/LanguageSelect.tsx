import { useState, type ReactNode } from 'react';
import { tidyLanguage } from '../../../shared/task/messages';
import { ENGLISH, SHIPPED_LANGUAGES } from '../../../shared/wording/language';
import { Select, TextField } from '../ui/fields';

const OTHER = 'other';
const NAMES = new Intl.DisplayNames('en', { type: 'language' });

export const languageName = (language: string): string => NAMES.of(language) ?? language;

interface Props {
  readonly label: string;
  readonly value: string | undefined;
  /** The choice that stands for no language, if there is one. */
  readonly unset?: string;
  /** Further languages to list. */
  readonly known: readonly string[];
  readonly onChange: (language: string | undefined) => void;
}

export function LanguageSelect({ label, value, unset, known, onChange }: Props): ReactNode {
  const [typed, setTyped] = useState<{ code: string; value: string | undefined }>();
  // An undo may take the language away from what was typed.
  const code = typed && typed.value === value ? typed.code : undefined;
  const shipped = Object.entries(SHIPPED_LANGUAGES);
  const others = [...new Set([...known, value].flatMap((tag) => tidyLanguage(tag) ?? []))].filter(
    (tag) => tag !== ENGLISH && !(tag in SHIPPED_LANGUAGES),
  );
  const type = (text: string): void => {
    const language = tidyLanguage(text) ?? value;
    setTyped({ code: text, value: language });
    if (language !== value) onChange(language);
  };
  return (
    <div className="stack tight grow">
      <Select
        label={label}
        value={code === undefined ? (value ?? '') : OTHER}
        options={[
          ...(unset ? [{ value: '', label: unset }] : []),
          { value: ENGLISH, label: 'English' },
          ...shipped.map(([tag, own]) => ({ value: tag, label: `${languageName(tag)} (${own})` })),
          ...others.map((tag) => ({ value: tag, label: languageName(tag) })),
          { value: OTHER, label: 'Another language…' },
        ]}
        onChange={(chosen) => {
          setTyped(chosen === OTHER ? { code: '', value } : undefined);
          if (chosen !== OTHER) onChange(chosen || undefined);
        }}
      />
      {code !== undefined && (
        <TextField
          label="Language code"
          isLabelHidden
          autoFocus
          placeholder="Its code, such as de or es-MX"
          value={code}
          error={
            code.length > 2 && !code.endsWith('-') && !tidyLanguage(code)
              ? 'Type a code, such as de or es-MX.'
              : undefined
          }
          help={tidyLanguage(code) && value && languageName(value)}
          onChange={type}
        />
      )}
    </div>
  );
}
