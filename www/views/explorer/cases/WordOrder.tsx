import { Fragment } from 'preact';
import type { SentenceMean } from '../../../generated/engine';
import { useText } from '../../../i18n';
import type { Vectors } from '../../../library/vectors/load';
import { useHost } from '../../../state/host';
import { useSettings } from '../../../state/settings';
import { Tucked } from '../../../ui/drawer';
import { TextField } from '../../../ui/inputs';
import { Status } from '../../../ui/Progress';
import { useAsync } from '../../../ui/useAsync';
import { InPython } from '../../../widgets/python/InPython';
import { commonest, type Examples } from '../../../widgets/vectors/examples';
import { Source } from '../../../widgets/vectors/Source';
import { MissingWords } from '../../../widgets/vectors/Unknown';
import { colourLimit, VectorStrip } from '../../../widgets/vectors/VectorStrip';
import { editable, edited, lookUpRows, splitLines } from '../../../widgets/vectors/words';

/** Each says something else when read backwards. */
const SENTENCES: Examples = {
  en: 'dog bit man\nfather ate fish',
  pt: 'cachorro mordeu homem\ncachorro atacou homem\nhomem viu mulher',
};

const STRIPS = 6;

const settings = { first: editable(), second: editable() };

async function measure(vectors: Vectors, first?: string, second?: string) {
  const [example] = (await lookUpRows(vectors.space, splitLines(SENTENCES[vectors.language]))).known;
  const words = example ?? (await commonest(vectors, 3));
  const texts = [first ?? words.join(' '), second ?? [...words].reverse().join(' ')] as const;
  return { texts, ...(await vectors.space.handle.twoSentences(...texts)) };
}

function Mean({ sentence: { words, mean }, limit }: { sentence: SentenceMean; limit: number }) {
  const { explorer: t } = useText();
  if (!words.length) return null;
  return (
    <div class="strips">
      {words.slice(0, STRIPS).map(({ word, vector }, at) => (
        <Fragment key={at}>
          <span>{word}</span>
          <VectorStrip label={word} values={vector} limit={limit} />
        </Fragment>
      ))}
      {words.length > STRIPS && (
        <>
          <span>…</span>
          <p class="muted">{t.andMore(words.length - STRIPS)}</p>
        </>
      )}
      <hr />
      <span>
        <b>{t.order.mean}</b>
      </span>
      <VectorStrip label={t.order.mean} values={mean} limit={limit} />
    </div>
  );
}

/** Two sentences, each as the mean of its words. */
export function WordOrder({ vectors }: { vectors: Vectors }) {
  const { explorer: t } = useText();
  const { hosted } = useHost();
  const [typed, update] = useSettings(settings);
  const work = useAsync(() => measure(vectors, edited(typed.first), edited(typed.second)), [vectors, typed]);
  if (!work.value) return <Status of={work} />;
  const { texts, sentences, cosine, identical } = work.value;
  const limit = colourLimit(...sentences.flatMap(({ words }) => words.map(({ vector }) => vector)));
  const field = (name: 'first' | 'second', at: 0 | 1) => (
    <TextField
      label={t.order[name]}
      hideLabel
      stacked
      value={edited(typed[name]) ?? texts[at]}
      onChange={(text) => update({ [name]: text })}
    />
  );
  const column = (name: 'first' | 'second', at: 0 | 1) => (
    <div class="stack">
      {hosted && name === 'first' ? (
        <>
          <p class="case-sentence">{texts[at]}</p>
          <Tucked>{field(name, at)}</Tucked>
        </>
      ) : (
        field(name, at)
      )}
      <Mean sentence={sentences[at]} limit={limit} />
    </div>
  );
  return (
    <div class="stack">
      <div class="columns figure-columns even">
        {column('first', 0)}
        {column('second', 1)}
      </div>
      <p class="takeaway" aria-live="polite">
        {cosine === undefined ? t.order.empty : (identical ? t.order.same : t.order.different)(cosine)}
      </p>
      {cosine !== undefined && (
        <InPython of="show_sentences" vectors={vectors} with={{ first: texts[0], second: texts[1] }} />
      )}
      <MissingWords vectors={vectors} words={[...new Set(sentences.flatMap(({ missing }) => missing))]} />
      <Source vectors={vectors} />
    </div>
  );
}
