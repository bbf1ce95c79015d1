import { useText } from '../../i18n';
import type { Vectors } from '../../library/vectors/load';
import { useSettings } from '../../state/settings';
import { Select, Switch } from '../../ui/choices';
import { Tucked } from '../../ui/drawer';
import { Explain } from '../../ui/Explain';
import { TextField } from '../../ui/inputs';
import { Status } from '../../ui/Progress';
import { useAsync } from '../../ui/useAsync';
import { InPython } from '../../widgets/python/InPython';
import { type Examples, examplePairs, GENDER_PAIRS } from '../../widgets/vectors/examples';
import { PairProblems, type ReadPairs, readPairs } from '../../widgets/vectors/pairs';
import { Ranking } from '../../widgets/vectors/Ranking';
import { edited, joinLines } from '../../widgets/vectors/words';
import { including, type Stage } from './scene';
import { panelSettings, RELATIONS } from './settings';

type Relation = (typeof RELATIONS)[number];

const PAIRS: Record<Relation, Examples> = {
  capitals: {
    en: `france paris, italy rome, germany berlin, japan tokyo, spain madrid, portugal lisbon, greece athens
      china beijing, brazil brasilia`,
    pt: `frança paris, itália roma, alemanha berlim, japão tóquio, espanha madri, portugal lisboa, grécia atenas
      china pequim, brasil brasília`,
  },
  gender: GENDER_PAIRS,
  past: {
    en: 'walk walked, swim swam, run ran, eat ate',
    pt: 'falar falou, comer comeu, correr correu, andar andou',
  },
  comparatives: {
    en: 'big bigger, small smaller, slow slower, fast faster, good better, bad worse',
    pt: 'grande maior, pequeno menor, bom melhor, ruim pior',
  },
  languages: {
    en: 'portugal portuguese, spain spanish, france french, germany german, italy italian, japan japanese',
    pt: 'portugal português, espanha espanhol, frança francês, alemanha alemão, itália italiano, japão japonês',
  },
};

export const stage: Stage = async (vectors, listed, settings) => {
  const text = edited(settings.pairs) ?? joinLines(await examplePairs(vectors, PAIRS[settings.relation], 3));
  const read = await readPairs(vectors, text);
  return {
    words:
      settings.alone && read.pairs.length
        ? [...new Set(read.pairs.flat())]
        : including(listed, read.pairs.flat()),
    spotlight: read.pairs.flat(),
    links: () => read.pairs.map(([from, to]) => ({ from, to, arrow: true, tone: 'accent' })),
    panel: () => <OffsetsPanel vectors={vectors} read={read} text={text} />,
  };
};

function OffsetsPanel({ vectors, read, text }: { vectors: Vectors; read: ReadPairs; text: string }) {
  const { explorer: t, spaces } = useText();
  const [{ relation, pairs, alone }, update] = useSettings(panelSettings);
  const agreement = useAsync(async () => {
    const cosines =
      read.pairs.length > 1 ? await vectors.space.handle.offsetAgreement(read.pairs.flat()) : [];
    return [...cosines].map((cosine, at) => ({ word: read.pairs[at]?.join(' → ') ?? '', cosine }));
  }, [read]);
  const isOwn = edited(pairs) !== undefined;
  return (
    <>
      <Select<Relation | 'own'>
        label={t.relation}
        hideLabel
        value={isOwn ? 'own' : relation}
        options={[
          ...RELATIONS.map((value) => ({ value, label: t.relations[value] })),
          ...(isOwn ? [{ value: 'own' as const, label: spaces.ownPairs }] : []),
        ]}
        onChange={(relation) => relation !== 'own' && update({ relation, pairs: undefined })}
      />

      {read.pairs.length > 1 && (
        <InPython of="show_agreement" vectors={vectors} with={{ pairs: read.pairs }} />
      )}
      <Status of={agreement} />
      <div class="explorer-list">
        <h3>
          {read.pairs.length > 1 ? (
            <Explain value={t.agreement}>{t.aboutOffsets(vectors.space.shape.dimensions)}</Explain>
          ) : (
            t.needsPairs
          )}
        </h3>
        <Ranking label={t.panels.offsets} tone="accent" items={agreement.value ?? []} />
      </div>
      <PairProblems vectors={vectors} read={read} />
      <Tucked>
        <Switch label={t.alone} value={alone} onChange={(alone) => update({ alone })} />
        <TextField
          label={spaces.pairALine}
          rows={4}
          value={edited(pairs) ?? text}
          onChange={(pairs) => update({ pairs })}
        />
      </Tucked>
    </>
  );
}
