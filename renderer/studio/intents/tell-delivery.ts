import type { Delivery } from '../../../shared/contract';
import { toast } from '../state/messages';
import { describePlace } from '../ui/words';

/** Says where a file went. */
export function tellDelivery(delivery: Delivery, advice = ''): void {
  if (delivery.status === 'cancelled') return;
  const where =
    delivery.status === 'saved'
      ? `Saved ${describePlace(delivery.path)}.`
      : `Downloaded “${delivery.fileName}”.`;
  toast('good', `${where} ${advice}`.trim());
}
