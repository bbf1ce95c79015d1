import { useLaterText } from '../../i18n';
import type { Vectors } from '../../library/vectors/load';

/** What a chart of projections does not show. */
export function Cautions({ vectors }: { vectors?: Vectors }) {
  const { cautions, captain, grammar } = useLaterText().bias;
  const example = vectors?.id === 'glove' ? captain : vectors?.language === 'pt' ? grammar : '';
  return (
    <dl class="bias-cautions">
      {Object.entries(cautions).map(([name, [title, text]]) => (
        <div key={name}>
          <dt>{title}</dt>
          <dd>
            {text} {name === 'reasons' && example}
          </dd>
        </div>
      ))}
    </dl>
  );
}
