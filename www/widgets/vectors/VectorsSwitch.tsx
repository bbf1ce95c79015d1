import { defaultVectors, vectorsPack } from '../../engine/packs';
import { useText } from '../../i18n';
import { spaceSettings } from '../../library/vectors/load';
import { useHost } from '../../state/host';
import { useSettings } from '../../state/settings';
import { Segmented } from '../../ui/choices';

const LANGUAGES = ['en', 'pt'] as const;
export type VectorsLanguage = (typeof LANGUAGES)[number];

/** The settings that name a word of the vectors. Lists that the user has typed are not among them. */
export const CHOSEN_WORDS = ['word', 'other', 'a', 'b', 'c', 'd', 'e', 'f', 'sum', 'sense', 'around'];

interface LanguageChoiceProps {
  value?: VectorsLanguage;
  onChange(language: VectorsLanguage): void;
}

export function LanguageChoice({ value, onChange }: LanguageChoiceProps) {
  const { spaces: t } = useText();
  const { hosted } = useHost();
  return (
    <div class="vectors-switch no-print">
      <Segmented<VectorsLanguage | ''>
        label={t.language}
        hideLabel={!hosted}
        options={LANGUAGES.map((value) => ({ value, label: t.languages[value] }))}
        value={value ?? ''}
        onChange={(language) => language && onChange(language)}
      />
    </div>
  );
}

/** Between the site's English vectors and its Portuguese ones, where it has both. */
export function VectorsSwitch() {
  const { query } = useHost();
  const [{ space }, update] = useSettings(spaceSettings);
  if (!vectorsPack('portuguese')) return null;
  const choose = (language: VectorsLanguage) => {
    query.set(
      Object.fromEntries(Object.entries(query.get()).filter(([name]) => !CHOSEN_WORDS.includes(name))),
    );
    update({ space: defaultVectors(language) });
  };
  return <LanguageChoice value={vectorsPack(space)?.language} onChange={choose} />;
}
