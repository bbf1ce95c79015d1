import { useText } from '../../i18n';
import { Icon } from '../../ui/Icon';

export function Verdict({ isRight }: { isRight: boolean }) {
  const { spaces: t } = useText();
  return (
    <span class={isRight ? 'verdict hit' : 'verdict miss'} role="img" aria-label={isRight ? t.hit : t.miss}>
      <Icon name={isRight ? 'check' : 'close'} />
    </span>
  );
}
