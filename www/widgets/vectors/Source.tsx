import { getText, useText } from '../../i18n';
import type { Vectors } from '../../library/vectors/load';
import { SearchMore } from './Unknown';

export const nameOf = ({ id, title }: Pick<Vectors, 'id' | 'title'>) =>
  id === 'starter' ? getText().spaces.starter(title) : title;

/** Says which vectors a figure shows and, after a search, how many of their words it covered. */
export function Source({ vectors, searched }: { vectors: Vectors; searched?: number }) {
  const { spaces: t } = useText();
  return (
    <div class="row source">
      <span class="muted">
        {nameOf(vectors)}
        {searched !== undefined && ` · ${t.searched(searched, vectors.total)}`}
      </span>
      {searched !== undefined && searched < vectors.total && <SearchMore vectors={vectors} />}
    </div>
  );
}
