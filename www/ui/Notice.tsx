import type { ComponentChildren } from 'preact';
import { useText } from '../i18n';
import { Button } from './Button';
import { Icon } from './Icon';

const ICONS = { info: 'info', success: 'check', warning: 'warning', error: 'warning' } as const;

interface NoticeProps {
  kind?: keyof typeof ICONS;
  onClose?(): void;
  children: ComponentChildren;
}

export function Notice({ kind = 'info', onClose, children }: NoticeProps) {
  const { ui } = useText();
  return (
    <div class={`notice ${kind}`} role={ICONS[kind] === 'warning' ? 'alert' : 'status'}>
      <Icon name={ICONS[kind]} />
      <div class="notice-body">{children}</div>
      {onClose && <Button kind="quiet" icon="close" label={ui.close} onClick={onClose} />}
    </div>
  );
}
