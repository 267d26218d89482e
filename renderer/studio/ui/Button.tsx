import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button as AriaButton, Tooltip, TooltipTrigger, type ButtonProps } from 'react-aria-components';
import './controls.css';

interface Props extends Omit<ButtonProps, 'children' | 'className'> {
  readonly variant?: 'primary' | 'plain' | 'quiet';
  readonly icon?: LucideIcon;
  readonly children: ReactNode;
}

export function Button({ variant = 'plain', icon: Icon, children, ...rest }: Props): ReactNode {
  return (
    <AriaButton {...rest} className={`button button-${variant}`}>
      {Icon && <Icon />}
      {children}
    </AriaButton>
  );
}

interface IconProps extends Omit<Props, 'children'> {
  readonly icon: LucideIcon;
  /** Its name for screen readers, and its tooltip. */
  readonly label: string;
}

export function IconButton({ variant = 'quiet', icon: Icon, label, ...rest }: IconProps): ReactNode {
  return (
    <TooltipTrigger delay={500} closeDelay={0}>
      <AriaButton {...rest} aria-label={label} className={`button button-${variant} button-icon`}>
        <Icon />
      </AriaButton>
      <Tooltip className="tooltip" offset={6} placement="bottom">
        {label}
      </Tooltip>
    </TooltipTrigger>
  );
}
