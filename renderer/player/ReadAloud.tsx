import { Square, Volume2 } from 'lucide-react';
import { useEffect, useState, useSyncExternalStore, type ReactNode } from 'react';
import { say, type Messages } from '../../shared/wording/catalogue';
import { languageOf } from '../../shared/wording/language';
import { chooseVoice } from './choose-voice';

/** Some browsers, such as the web views of apps, have none. */
const speech: SpeechSynthesis | undefined = globalThis.speechSynthesis;

function watchVoices(onChange: () => void): () => void {
  speech?.addEventListener('voiceschanged', onChange);
  return () => speech?.removeEventListener('voiceschanged', onChange);
}

/** A button that speaks the text. There is none where the device has no voice of its own for the language. */
export function ReadAloud({ text, messages }: { text: string; messages: Messages }): ReactNode {
  const findVoice = (): SpeechSynthesisVoice | undefined =>
    chooseVoice(speech?.getVoices() ?? [], languageOf(messages));
  const hasVoice = useSyncExternalStore(watchVoices, () => findVoice() !== undefined);
  const [reading, setReading] = useState<SpeechSynthesisUtterance>();
  const isReading = reading?.text === text;
  useEffect(
    () => () => {
      // Once it has ended, what is being spoken belongs to another button.
      if (reading?.onend) speech?.cancel();
    },
    [reading, text],
  );
  if (!hasVoice || text.trim() === '') return null;

  const start = (): void => {
    // With no voice named, the browser might choose one that sends the text away.
    const voice = findVoice();
    if (!voice) return;
    const utterance = Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang });
    utterance.onend = utterance.onerror = () => {
      utterance.onend = null;
      setReading((current) => (current === utterance ? undefined : current));
    };
    speech?.cancel();
    speech?.speak(utterance);
    setReading(utterance);
  };
  const label = say(messages, isReading ? 'player.stopReading' : 'player.readAloud');
  return (
    <button
      className="play-button play-small play-aloud"
      aria-label={label}
      title={label}
      onClick={isReading ? () => setReading(undefined) : start}
    >
      {isReading ? <Square /> : <Volume2 />}
    </button>
  );
}
