import { useCourseText } from '../../i18n';
import { Word } from '../../i18n/Word';
import type { Vectors } from '../../library/vectors/load';
import { InPython } from '../../widgets/python/InPython';
import { type Examples, exampleWords } from '../../widgets/vectors/examples';
import { Ranking } from '../../widgets/vectors/Ranking';
import { findNeighbours } from '../../widgets/vectors/search';
import { VectorStrip } from '../../widgets/vectors/VectorStrip';
import { Exhibit, from, Searched, useLinkedSteps, useOnVectors } from './Exhibit';

const WORDS: Examples = { en: 'car mango doctor brazil python', pt: 'carro gato médico brasil cobra' };
const [LISTS, NEIGHBOURS] = [5, 5];

async function load(vectors: Vectors) {
  const column = async (word: string) => ({
    word,
    vector: await vectors.space.vector(word),
    found: await findNeighbours(vectors, word, NEIGHBOURS),
  });
  return { columns: await Promise.all((await exampleWords(vectors, WORDS)).map(column)) };
}

export function Neighbours() {
  const t = useCourseText().neighbours;
  const { work, status } = useOnVectors(load);
  const { vectors, columns = [] } = work.value ?? {};
  const steps = useLinkedSteps(Array.from({ length: LISTS }, (_, at) => columns[at]?.word ?? '…'));
  const next = columns[steps.current]?.word;
  const last = new Map(Object.entries(t.remarks)).get(vectors?.id ?? '') ?? t.any;
  return (
    <Exhibit
      class="neighbours"
      {...{ steps, work, status }}
      caption={next ? t.ask(next) : vectors ? last : ''}
    >
      <div class="neighbours-lists">
        {columns.map(({ word, vector, found }, index) => (
          <section key={word}>
            <Word tone="centre">{word}</Word>
            <VectorStrip label={word} values={vector} />
            <div class={from(index + 1, steps)}>
              <Ranking label={word} items={found.words} />
            </div>
          </section>
        ))}
      </div>

      {vectors && (
        <InPython
          of="show_neighbours"
          vectors={vectors}
          searched={columns[0]?.found.searched}
          with={{ words: columns.map(({ word }) => word), count: NEIGHBOURS }}
        />
      )}
      {vectors && <Searched vectors={vectors} searched={columns[0]?.found.searched} />}
    </Exhibit>
  );
}
