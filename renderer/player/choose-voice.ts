type Voice = Pick<SpeechSynthesisVoice, 'lang' | 'localService' | 'default'>;

/** The device's own voice that best suits a language tag: of the same region if there is one, and then the user's default. */
export function chooseVoice<V extends Voice>(voices: readonly V[], language: string): V | undefined {
  const [wanted, ...details] = partsOf(language);
  const fit = (voice: V): number => {
    const parts = partsOf(voice.lang);
    const isAsked = details.some((detail) => parts.includes(detail));
    // Hong Kong's voices speak Cantonese.
    const isCantonese = wanted === 'zh' && parts.includes('hk');
    return 4 * Number(isAsked) - 2 * Number(isCantonese) + Number(voice.default);
  };
  return voices
    .filter((voice) => voice.localService && partsOf(voice.lang)[0] === wanted)
    .sort((a, b) => fit(b) - fit(a))
    .at(0);
}

/** Android writes “en_GB”. */
function partsOf(tag: string): string[] {
  return tag.toLowerCase().split(/[-_]/);
}
