import { useState } from 'react';
import { keyOfOffer } from './OfferGallery';
import type { Offer } from './generation';

interface Kept {
  readonly kept: readonly Offer[];
  /** For the gallery: the latest offers, after those that were kept from earlier ones. */
  readonly gallery: {
    readonly offers: readonly Offer[];
    isKept(offer: Offer): boolean;
    onKeep(offer: Offer, isKept: boolean): void;
  };
}

/** What the author has ticked stays when they ask for others. */
export function useKept(latest: readonly Offer[] = []): Kept {
  const [kept, setKept] = useState<readonly Offer[]>([]);
  const isAmong = (offers: readonly Offer[], offer: Offer): boolean =>
    offers.some((other) => keyOfOffer(other) === keyOfOffer(offer));
  const offers = [...kept.filter((offer) => !isAmong(latest, offer)), ...latest];
  return {
    kept: offers.filter((offer) => isAmong(kept, offer)),
    gallery: {
      offers,
      isKept: (offer) => isAmong(kept, offer),
      onKeep: (offer, isKept) =>
        setKept(isKept ? [...kept, offer] : kept.filter((one) => !isAmong([offer], one))),
    },
  };
}
