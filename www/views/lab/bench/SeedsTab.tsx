import { useState } from 'preact/hooks';
import { packQuestions } from '../../../engine/packs';
import { useLaterText } from '../../../i18n';
import { fixed, percent, percentRange, range, whole } from '../../../i18n/format';
import { Word } from '../../../i18n/Word';
import { isAtHand, type LabCorpus } from '../../../library/texts/corpora';
import { entryOf, type Model, nameOf } from '../../../library/vectors/models';
import type { Recipe } from '../../../library/vectors/recipes';
import { trainingOf } from '../../../library/vectors/training';
import { createCache } from '../../../state/cache';
import { text, useSettings } from '../../../state/settings';
import { Button } from '../../../ui/Button';
import { Select } from '../../../ui/choices';
import { Scroll } from '../../../ui/Panel';
import { Status } from '../../../ui/Progress';
import { useAsync } from '../../../ui/useAsync';
import { GROUPS } from '../../../widgets/experiments/compare';
import { type Repeat, repeatOverSeeds, SEEDS, survivors } from '../../../widgets/experiments/seeds';
import { InPython } from '../../../widgets/python/InPython';
import { NeighbourList } from '../figures/NeighbourTable';
import { sectionName } from '../figures/ScoreTable';
import { TableHead } from '../figures/TableHead';

const settings = { repeat: text('', 400) };

/** They are small and slow to make, so they outlast the tab. */
const results = createCache<Repeat[]>();

const recipeOf = (model: Model): Recipe | undefined =>
  model.kind === 'recipe' ? model.recipe : trainingOf(entryOf(model));

const extent = (values: number[]) => [Math.min(...values), Math.max(...values)] as const;

function Scores({ of: repeats }: { of: Repeat[] }) {
  const lab = useLaterText().lab;
  const [first] = repeats;
  const analogies = GROUPS.filter((group) => first?.analogies[group].asked).map((group) => {
    const tallies = repeats.map(({ analogies }) => analogies[group]);
    const shares = tallies.map(({ right, asked }) => right / asked);
    const cells = tallies.map(({ right, asked, interval }) => [
      percent(right / asked, 1),
      percentRange(interval),
    ]);
    return {
      name: sectionName(group),
      size: tallies[0]?.asked,
      cells,
      range: percentRange(extent(shares), 1),
    };
  });
  const rhos = repeats.flatMap(({ similarity }) =>
    similarity?.interval ? { rho: similarity.rho ?? 0, interval: similarity.interval } : [],
  );
  const similarity = rhos.length === SEEDS && {
    name: lab.similarity.lists.wordsim,
    size: first?.similarity?.pairs.length,
    cells: rhos.map(({ rho, interval }) => [fixed(rho), range(interval)]),
    range: range(extent(rhos.map(({ rho }) => rho))),
  };
  const rows = [...analogies, ...(similarity ? [similarity] : [])];
  if (rows.length === 0) return <p role="status">{lab.test.noQuestions}</p>;
  return (
    <Scroll label={lab.seeds.scores}>
      <table class="table lab-seeds" aria-label={lab.seeds.scores}>
        <TableHead
          titles={[
            lab.test.questions,
            lab.seeds.range,
            ...repeats.map(({ seed }) => `${lab.settings.seed} ${seed}`),
          ]}
        />
        <tbody>
          {rows.map(({ name, size = 0, cells, range }) => (
            <tr key={name}>
              <th scope="row">
                {name} <span class="lab-note">{whole(size)}</span>
              </th>
              <td>
                <b>{range}</b>
              </td>
              {cells.map(([value, interval], at) => (
                <td key={at}>
                  {value} <span class="lab-note lab-interval">{interval}</span>
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </Scroll>
  );
}

function Survivors({
  of: repeats,
  probes,
  corpus,
}: {
  of: Repeat[];
  probes: readonly string[];
  corpus: LabCorpus;
}) {
  const lab = useLaterText().lab;
  const titles = [lab.seeds.always(SEEDS), lab.seeds.sometimes];
  return (
    <table class="table lab-lists" aria-label={lab.seeds.neighbours}>
      <TableHead titles={[lab.word, ...titles]} />
      <tbody>
        {probes.map((probe, row) => {
          const all = survivors(repeats, row);
          return (
            <tr key={probe}>
              <th scope="row">
                <Word tone="centre">{probe}</Word>
              </th>
              {[true, false].map((isSteady, column) => {
                const words = all.filter(({ seeds }) => (seeds === SEEDS) === isSteady);
                return (
                  <td key={column} data-heading={titles[column]}>
                    {all.length > 0 && words.length === 0 ? (
                      <span class="muted lab-none">{lab.seeds.none}</span>
                    ) : (
                      <NeighbourList
                        of={all.length > 0 ? words : undefined}
                        source={{ probe, corpus }}
                        isMarked={() => isSteady}
                        note={({ seeds }) => !isSteady && whole(seeds)}
                      />
                    )}
                  </td>
                );
              })}
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

function Repeats({ recipe, probes }: { recipe: Recipe; probes: readonly string[] }) {
  const t = useLaterText().lab.seeds;
  const key = [recipe.key, ...probes].join('\n');
  const [asked, ask] = useState<string>();
  const work = useAsync(
    async (signal, onProgress) =>
      asked === key &&
      results.get(key, (shared) => repeatOverSeeds(recipe, probes, shared), { signal, onProgress }),
    [key, asked],
  );
  const repeats = results.peek(key);
  if (repeats) {
    return (
      <>
        {recipe.settings.method !== 'glove' && (
          <InPython
            of="show_seeds"
            with={async (inputs) => ({
              train: await inputs.trainer(recipe),
              questions: await inputs.questions(await packQuestions(`questions-${recipe.corpus.language}`)),
              seeds: repeats.map(({ seed }) => seed),
              words: probes,
            })}
          />
        )}
        <Scores of={repeats} />
        <p class="muted">{t.reading}</p>
        <Survivors of={repeats} probes={probes} corpus={recipe.corpus} />
      </>
    );
  }
  return asked === key ? (
    <Status of={work} label={t.training(SEEDS)} />
  ) : (
    <div class="lab-empty grow">
      <p>{t.lead}</p>
      <Button kind="primary" icon="play" onClick={() => ask(key)}>
        {t.start(SEEDS)}
      </Button>
    </div>
  );
}

/** How much of a model's result is chance. */
export function SeedsTab({ models, probes }: { models: readonly Model[]; probes: readonly string[] }) {
  const t = useLaterText().lab;
  const [{ repeat }, update] = useSettings(settings);
  const repeatable = models.flatMap((model) => {
    const recipe = recipeOf(model);
    return recipe && isAtHand(recipe.corpus) ? { value: model.token, label: nameOf(model), recipe } : [];
  });
  const chosen = repeatable.find(({ value }) => value === repeat) ?? repeatable.at(-1);
  if (!chosen) return <p class="lab-empty grow muted">{t.seeds.nothing}</p>;
  return (
    <>
      <Select
        label={t.model}
        options={repeatable}
        value={chosen.value}
        onChange={(repeat) => update({ repeat })}
      />
      <Repeats recipe={chosen.recipe} probes={probes} />
    </>
  );
}
