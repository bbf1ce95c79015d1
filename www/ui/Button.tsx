import type { AriaAttributes, ComponentChildren } from 'preact';
import { classes } from './classes';
import { Icon, type IconName } from './Icon';

interface ButtonProps extends AriaAttributes {
  kind?: 'primary' | 'plain' | 'quiet';
  icon?: IconName;
  /** The name of a button that shows only its icon. */
  label?: string;
  /** Makes it a link. */
  href?: string;
  type?: 'button' | 'submit';
  disabled?: boolean;
  class?: string;
  onClick?(event: MouseEvent): void;
  children?: ComponentChildren;
}

export function Button({ kind, icon, label, href, type = 'button', children, ...rest }: ButtonProps) {
  const props = {
    'aria-label': label,
    title: label,
    ...rest,
    class: classes('button', kind, children === undefined && 'icon-only', rest.class),
  };
  const content = (
    <>
      {icon && <Icon name={icon} />}
      {children !== undefined && <span class="button-text">{children}</span>}
    </>
  );
  return href ? (
    <a href={href} {...props}>
      {content}
    </a>
  ) : (
    <button type={type} {...props}>
      {content}
    </button>
  );
}
