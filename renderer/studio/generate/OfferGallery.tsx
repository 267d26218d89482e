import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { drawingsOf } from '../../../shared/task/drawings';
import { DrawingArt } from '../../grid/DrawingArt';
import { parsedTask } from '../state/parsed';
import { ProgramBlocks } from '../ui/ProgramBlocks';
import { count } from '../ui/words';
import './generate.css';
import type { Offer } from './generation';

interface Props {
  readonly offers: readonly Offer[];
  readonly isKept: (offer: Offer) => boolean;
  readonly onKeep: (offer: Offer, isKept: boolean) => void;
  /** It is in the lesson already. */
  readonly isFixed?: (offer: Offer) => boolean;
  /** The order matters, so the cards are numbered. */
  readonly isOrdered?: boolean;
}

const MOST_SMALL_DRAWINGS = 4;

export const keyOfOffer = ({ file }: Offer): string => JSON.stringify({ ...file, title: '' });

export function OfferGallery({ offers, isKept, onKeep, isFixed, isOrdered }: Props): ReactNode {
  return (
    <ul className="offers" aria-label="New tasks">
      {offers.map((offer, index) => (
        <li key={keyOfOffer(offer)}>
          <label className="choice-card offer">
            <span className="row">
              <input
                type="checkbox"
                aria-label={`Keep “${offer.file.title}”`}
                disabled={isFixed?.(offer)}
                checked={isKept(offer)}
                onChange={({ target }) => onKeep(offer, target.checked)}
              />
              <b className="grow">
                {isOrdered && `${index + 1}. `}
                {offer.file.title}
              </b>
            </span>
            <OfferPicture offer={offer} />
          </label>
        </li>
      ))}
    </ul>
  );
}

function OfferPicture({ offer: { file, note } }: { offer: Offer }): ReactNode {
  const { value: task, error } = parsedTask(file);
  if (!task) return error;
  const [first, ...others] = drawingsOf(file);
  const { world, grids, messages } = task;
  const facts = [note, grids.length > 1 && `One program must win ${count(grids.length, 'grid')}.`];
  return (
    <>
      <div className="offer-body">
        <div className="offer-grids">
          <DrawingArt world={world} drawing={first} />
          {others.slice(0, MOST_SMALL_DRAWINGS).map((drawing, index) => (
            <DrawingArt key={index} world={world} drawing={drawing} isPlain />
          ))}
        </div>
        <ProgramBlocks
          program={task.exercise ? task.start : (task.solutions.at(0) ?? [])}
          messages={messages}
        />
      </div>
      {facts.some(Boolean) && <span className="muted small">{facts.filter(Boolean).join(' ')}</span>}
      {file.unproved && (
        <span className="row tight small offer-unproved">
          <TriangleAlert role="img" aria-label="Not proved" />
          <span className="grow">{file.unproved.join(' ')}</span>
        </span>
      )}
    </>
  );
}
