import type { ReactNode } from 'react';
import { LIMITS } from '../../../shared/limits';
import type { DrawingFile, ItemFile } from '../../../shared/world/drawing-file';
import { NOTHING } from '../../../shared/world/grid';
import { describeCell, type Cell } from '../../../shared/world/terrain';
import { placeOf } from '../../../shared/world/transform-drawing';
import type { World } from '../../../shared/world/world';
import { editDrawing } from '../intents/edit-grids';
import { Checkbox, NumberField, Select } from '../ui/fields';
import { Panel } from '../ui/surfaces';
import { withTick } from '../ui/ticks';
import { capitalise } from '../ui/words';
import { describeGround } from './describe';
import { editPicture, pictureOf, putItem, type Moment, type Picture } from './drawing-edits';
import { canCover, coverName, hasAmount, isCovered, itemAt, kindsOf, withCover } from './items';
import { coverTool } from './tools';

interface Props {
  readonly world: World;
  readonly drawing: DrawingFile;
  readonly moment: Moment;
  readonly cell: Cell;
}

/** Everything about what lies on one square. */
export function Inspector({ world, drawing, moment, cell }: Props): ReactNode {
  const picture = pictureOf(drawing, moment);
  const item = itemAt(picture, cell);
  const edit = (change: (old: Picture) => Picture, gesture?: string): void =>
    void editDrawing('item', (now) => editPicture(now, moment, change), gesture);
  const put = (changed: ItemFile | undefined, field?: string): void =>
    edit((old) => putItem(old, cell, changed), field && `${field} ${moment} ${describeCell(cell)}`);

  const cover = coverName(world);
  const kinds = item ? kindsOf(item) : [];
  const names = world.items.map(({ name }) => name);
  const isUnderCover = item !== undefined && isCovered(item);
  const chosen = isUnderCover ? cover : (kinds[0] ?? NOTHING);
  const choose = (kind: string): void => {
    if (kind === cover) edit((old) => coverTool(world).use(old, cell, 1));
    else put(kind === NOTHING ? undefined : { ...placeOf(cell), ...item, kind, hidden: undefined });
  };
  const offered = new Set([NOTHING, ...names, ...(canCover(world) ? [cover] : []), chosen]);
  const amounts = {
    min: world.items.some(({ sign }) => sign === -1) ? -LIMITS.amount : 0,
    max: LIMITS.amount,
  };
  const place = `${world.hasAfter ? `${moment}, ` : ''}${describeCell(cell)}`;
  return (
    <Panel
      title="Square"
      className="inspector"
      actions={
        <span className="muted small">{`${capitalise(place)} · ${describeGround(picture, moment, cell)}`}</span>
      }
    >
      <div className="row inspector-fields" key={place}>
        <div className="grow">
          <Select
            label="Item"
            value={chosen}
            options={[...offered].map((value) => ({ value, label: capitalise(value) }))}
            onChange={choose}
          />
        </div>
        {item && kinds.some((kind) => hasAmount(world, kind)) && (
          <>
            <NumberField
              label="Amount"
              {...amounts}
              value={item.amount ?? 1}
              onChange={(amount) => put({ ...item, amount }, 'amount')}
            />
            {(world.unknowns.includes('amount') || item.upTo !== undefined) && (
              <NumberField
                label="Or up to"
                placeholder="–"
                {...amounts}
                value={item.upTo}
                onChange={(upTo) => put({ ...item, upTo }, 'upTo')}
              />
            )}
          </>
        )}
      </div>
      {isUnderCover && (
        <fieldset>
          <legend className="field-label">The {cover} may hide</legend>
          <div className="row wrap inspector-kinds">
            {[...names, NOTHING].map((kind, _index, all) => (
              <Checkbox
                key={kind}
                isChecked={kinds.includes(kind)}
                isDisabled={kinds.join() === kind}
                onChange={(isChecked) => {
                  const others = world.unknowns.includes('kind') ? kinds : [];
                  put(withCover(world, item, withTick(all, others, kind, isChecked)));
                }}
              >
                {capitalise(kind)}
              </Checkbox>
            ))}
          </div>
          <p className="field-help">
            {kinds.length > 1
              ? 'One program must win whichever it is.'
              : 'It is always this, but learners cannot see it.'}
          </p>
        </fieldset>
      )}
    </Panel>
  );
}
