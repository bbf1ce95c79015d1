import { useLaterText } from '../../i18n';
import { choice, useSettings } from '../../state/settings';
import { Switch } from '../../ui/choices';
import type { Study } from './study';

const settings = { grammar: choice(['auto', 'keep', 'remove'], 'auto') };

/** Whether grammatical gender is taken out of the direction, and the switch for it, where there is any. */
export function useGrammar({ objectPairs }: Study, usually: boolean) {
  const t = useLaterText().bias;
  const [{ grammar }, update] = useSettings(settings);
  const isRemoved = objectPairs.length > 0 && (grammar === 'auto' ? usually : grammar === 'remove');
  const choose = (removes: boolean) =>
    update({ grammar: removes === usually ? 'auto' : removes ? 'remove' : 'keep' });
  return {
    isRemoved,
    apartFrom: isRemoved ? objectPairs.flat() : [],
    control: objectPairs.length > 0 && (
      <Switch label={t.withoutGrammar(objectPairs.length)} value={isRemoved} onChange={choose} />
    ),
  };
}
