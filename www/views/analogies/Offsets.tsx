import { useLaterText } from '../../i18n';
import type { FigureOfSpace } from '../../library/vectors/load';
import { text, useSettings } from '../../state/settings';
import { Tucked } from '../../ui/drawer';
import { Status } from '../../ui/Progress';
import { useAsync } from '../../ui/useAsync';
import { InPython } from '../../widgets/python/InPython';
import { type Analogy, type Examples, examplePairs } from '../../widgets/vectors/examples';
import { analogySettings, type Question } from '../../widgets/vectors/question';
import { Source } from '../../widgets/vectors/Source';
import { findAnswers } from '../../widgets/vectors/search';
import { MissingWords, UnknownWord } from '../../widgets/vectors/Unknown';
import { WordField } from '../../widgets/vectors/WordField';
import { lookUp, type Pair, spell } from '../../widgets/vectors/words';
import { Angle, type Compared } from './Angle';
import './analogies.css';

const UNRELATED: Examples = { en: 'car banana', pt: 'carro banana' };

const settings = { d: analogySettings.d, e: text(''), f: text('') };

interface OffsetsProps extends FigureOfSpace {
  analogy: Analogy;
  /** A pair that has nothing to do with the analogy. */
  unrelated?: Pair;
}

/** If a − b + c = d held exactly, the offsets a − d and b − c would be the same arrow. */
export function Offsets({ vectors, analogy, unrelated, bare }: OffsetsProps) {
  const t = useLaterText().analogies;
  const work = useAsync(async () => {
    const { space } = vectors;
    const [a, b, c, d] = analogy;
    const control = unrelated ?? (await examplePairs(vectors, UNRELATED, 1))[0] ?? [];
    const { missing } = await lookUp(space, [...analogy, ...control]);
    const compare = async (second: readonly string[]): Promise<Compared | undefined> => {
      const [from, to] = second;
      if (!from || !to || [a, d, from, to].some((word) => missing.includes(word))) return undefined;
      return { first: [a, d], second: [from, to], angle: await space.handle.offsetAngle(a, d, from, to) };
    };
    return { own: await compare([b, c]), control: await compare(control), missing };
  }, [vectors, ...analogy, unrelated?.join('\n')]);
  if (!work.value) return <Status of={work} />;
  const { own, control, missing } = work.value;
  return (
    <div class="stack grow">
      <div class="columns grow figure-columns even">
        {own && <Angle {...own} tone="accent" />}
        {control && <Angle {...control} tone="below" />}
      </div>
      {!bare && <p class="takeaway">{t.offsets.finding}</p>}

      <InPython
        of="show_angles"
        vectors={vectors}
        with={{
          pair: [analogy[0], analogy[3]],
          others: [own, control].flatMap((one) => (one ? [one.second] : [])),
        }}
      />
      <MissingWords vectors={vectors} words={missing} />
      <Source vectors={vectors} />
    </div>
  );
}

/** The figure, with fields for the fourth word and for the unrelated pair. */
export function OffsetsStep({ question }: { question: Question }) {
  const t = useLaterText().analogies;
  const [{ e, f }, update] = useSettings(settings);
  const work = useAsync(async () => {
    const { vectors, inputs, expected } = question;
    const fourth = expected ?? (await findAnswers(vectors, inputs)).excluding[0]?.word ?? '';
    const [example] = await examplePairs(vectors, UNRELATED, 1);
    const words = { d: fourth, e: e || (example?.[0] ?? ''), f: f || (example?.[1] ?? '') };
    const spelt = await spell(vectors.space, Object.values(words));
    const unknown = (['d', 'e', 'f'] as const).find((_, at) => spelt[at] === undefined);
    return { vectors, inputs, words, unknown };
  }, [question, e, f]);
  if (!work.value) return <Status of={work} />;
  const { vectors, inputs, words, unknown } = work.value;
  const field = (name: keyof typeof words) => (
    <WordField
      label={t.offsets[name]}
      hideLabel={name === 'f'}
      space={vectors.space}
      value={words[name]}
      onChange={(word) => update({ [name]: word })}
    />
  );
  return (
    <>
      <Tucked>
        {field('d')}
        <div class="analogy-fields">
          {field('e')}−{field('f')}
        </div>
      </Tucked>
      {unknown ? (
        <UnknownWord
          vectors={vectors}
          word={words[unknown]}
          onChoose={(word) => update({ [unknown]: word })}
        />
      ) : (
        <Offsets vectors={vectors} analogy={[...inputs, words.d]} unrelated={[words.e, words.f]} />
      )}
    </>
  );
}
