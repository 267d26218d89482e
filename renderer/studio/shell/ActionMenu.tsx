import { Check, ChevronRight, Menu as MenuIcon } from 'lucide-react';
import { Fragment, type ReactNode } from 'react';
import {
  Keyboard,
  Menu,
  MenuItem,
  MenuTrigger,
  Popover,
  Separator,
  SubmenuTrigger,
} from 'react-aria-components';
import { useView } from '../state/view';
import { IconButton } from '../ui/Button';
import '../ui/overlays.css';
import { ACTIONS, isEnabled, labelOf, perform, shortcutOf } from './actions';
import { MENUS, type Groups } from './menus';
import { describeShortcut } from './key-names';

interface Props {
  readonly label: string;
  readonly groups: Groups;
  /** For a menu that no button opens. */
  readonly onClose?: () => void;
}

export function ActionMenu({ label, groups, onClose }: Props): ReactNode {
  return (
    <Menu aria-label={label} {...(onClose && { onClose, autoFocus: true })}>
      {groups.map((ids, index) => (
        <Fragment key={index}>
          {index > 0 && <Separator />}
          {ids.map(itemFor)}
        </Fragment>
      ))}
    </Menu>
  );
}

function itemFor(id: string): ReactNode {
  const { isChecked } = ACTIONS[id];
  const shortcut = shortcutOf(id);
  const label = labelOf(id);
  return (
    <MenuItem
      key={id}
      className="menu-item"
      textValue={label}
      isDisabled={!isEnabled(id)}
      onAction={() => perform(id)}
    >
      <span className="grow">{label}</span>
      {isChecked?.() && <Check role="img" aria-label="chosen" />}
      {shortcut && <Keyboard aria-hidden>{describeShortcut(shortcut)}</Keyboard>}
    </MenuItem>
  );
}

/** Stands in for the native menu bar in a browser. */
export function MainMenu(): ReactNode {
  const host = useView((view) => view.host);
  if (host === 'desktop') return null;
  return (
    <MenuTrigger>
      <IconButton icon={MenuIcon} label="Menu" />
      <Popover className="popover" placement="bottom end">
        <Menu>
          {MENUS.map(({ label, groups }) => (
            <SubmenuTrigger key={label}>
              <MenuItem className="menu-item" textValue={label}>
                <span className="grow">{label}</span>
                <ChevronRight />
              </MenuItem>
              <Popover className="popover" crossOffset={-5}>
                <ActionMenu label={label} groups={groups} />
              </Popover>
            </SubmenuTrigger>
          ))}
        </Menu>
      </Popover>
    </MenuTrigger>
  );
}
