import { useMemo } from 'preact/hooks';
import { useLaterText } from '../../../i18n';
import { Word } from '../../../i18n/Word';
import { nameOf } from '../../../library/vectors/models';
import { useMirrored } from '../../../state/mirrored';
import { Explain } from '../../../ui/Explain';
import { useAsync } from '../../../ui/useAsync';
import { WordMap } from '../../../widgets/map/WordMap';
import { InPython } from '../../../widgets/python/InPython';
import type { Inputs } from '../../../widgets/python/inputs';
import { drawMaps, type Maps, TSNE } from './maps';
import { highest, namedOptions, type Question, shareQuestion } from './questions';
import { Stage, type StageProps } from './Stage';

const NAMES = { pca: 'PCA', tsne: 't-SNE' };
const METHODS = ['pca', 'tsne'] as const;

const useMaps = ({ corpus }: StageProps) =>
  useAsync((signal, onProgress) => drawMaps(corpus, { signal, onProgress }), []);

export function MapStage(props: StageProps) {
  const t = useLaterText().labGuide.map;
  const work = useMaps(props);
  const variance = shareQuestion<Maps>('variance', t.variance, [0.5, 0.75], ({ pca, dimensions }) => ({
    share: pca.variance ?? 0,
    because: t.varianceBecause(pca.variance ?? 0, dimensions),
  }));
  const clearer: Question<Maps> = {
    id: 'clearer',
    question: t.clearer,
    options: namedOptions(NAMES),
    verdict: (maps) => ({
      answer: highest(METHODS, (method) => maps[method].grouped),
      because: t.clearerBecause(maps.pca.grouped, maps.tsne.grouped, maps.items.length),
    }),
  };
  return (
    <Stage
      {...props}
      work={work}
      intro={t.intro}
      questions={[variance, clearer]}
      setup={work.value && <Groups of={work.value} />}
    >
      {(maps) => <BothMaps of={maps} />}
    </Stage>
  );
}

export function MapNeighboursStage(props: StageProps) {
  const t = useLaterText().labGuide.kept;
  const work = useMaps(props);
  const question = (method: (typeof METHODS)[number]) =>
    shareQuestion<Maps>(`kept-${method}`, t.question(NAMES[method]), [0.4, 0.7], (maps) => ({
      share: maps[method].kept / maps.items.length,
      because: (
        <>
          {t.because[method](maps[method].kept, maps.items.length)} <Lost on={maps[method]} />
        </>
      ),
    }));
  return (
    <Stage
      {...props}
      work={work}
      intro={t.intro}
      questions={METHODS.map(question)}
      setup={work.value && <BothMaps of={work.value} />}
    >
      {(maps) => <BothMaps of={maps} showsLost />}
    </Stage>
  );
}

function Lost({ on: { points } }: { on: Maps['pca'] }) {
  const t = useLaterText().labGuide.kept;
  const losses = points.flatMap(({ word, lost }) => (lost ? `${word} (${lost})` : []));
  return losses.length > 0 ? <Explain value={t.which}>{losses.join(', ')}</Explain> : null;
}

function Groups({ of: { groups, items, missing, model } }: { of: Maps }) {
  const t = useLaterText().labGuide.map;
  return (
    <>
      <h3 class="panel-title">{t.words(items.length, nameOf(model))}</h3>
      <dl class="lab-groups">
        {groups.map((name, group) => (
          <div key={name}>
            <dt class="muted">{t.groups[name]}</dt>
            <dd>
              {items
                .filter((item) => item.group === group)
                .map(({ word }) => (
                  <Word key={word} boxed tone={group}>
                    {word}
                  </Word>
                ))}
            </dd>
          </div>
        ))}
      </dl>
      {missing.length > 0 && <p class="muted">{t.missing(missing)}</p>}
    </>
  );
}

function BothMaps({ of: maps, showsLost = false }: { of: Maps; showsLost?: boolean }) {
  const { map: t, kept } = useLaterText().labGuide;
  const [selected, select] = useMirrored<string | undefined>('selected', undefined);
  const drawings = useMemo(
    () =>
      METHODS.map((method) => ({
        method,
        points: maps[method].points.map((point) => ({ ...point, marked: showsLost && !!point.lost })),
        links: maps[method].points.flatMap(({ word, lost }) =>
          showsLost && lost ? [{ from: word, to: lost, dashed: true, tone: 'edge' as const }] : [],
        ),
      })),
    [maps, showsLost],
  );
  const ask = (settings: Record<string, number>) => async (inputs: Inputs) => ({
    vectors: inputs.variable('vectors', await inputs.model(maps.model)),
    words: maps.items.map(({ word }) => word),
    ...settings,
  });
  return (
    <>
      <div class="columns grow lab-maps">
        {drawings.map(({ method, points, links }) => (
          <div key={method} class="stack">
            <h3 class="panel-title">{NAMES[method]}</h3>
            <WordMap
              label={NAMES[method]}
              groups={maps.groups.map((name) => t.groups[name])}
              note={showsLost && method === 'pca' ? kept.rings : undefined}
              onSelect={select}
              {...{ points, links, selected }}
            />
          </div>
        ))}
      </div>

      <InPython of="show_pca" with={ask({ axes: 2 })} />
      <InPython of="show_tsne" with={ask(TSNE)} />
      <p class="muted">{t.footnote(nameOf(maps.model), TSNE.perplexity, TSNE.seed)}</p>
    </>
  );
}
