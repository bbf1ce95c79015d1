import type { ComponentChildren } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { useLaterText } from '../../../i18n';
import { rememberBench } from '../../../library/bench';
import { catalog, findInBin } from '../../../library/storage/catalog';
import { corpusKey, corpusSettings, examplesFor, useCorpus } from '../../../library/texts/corpora';
import { surveyText } from '../../../library/texts/own';
import { benchModelFor } from '../../../library/vectors/models';
import { useHost } from '../../../state/host';
import { useSettings } from '../../../state/settings';
import { useStore } from '../../../state/store';
import { Segmented } from '../../../ui/choices';
import { Tucked } from '../../../ui/drawer';
import { Notice } from '../../../ui/Notice';
import { Panel } from '../../../ui/Panel';
import { Status } from '../../../ui/Progress';
import { useAsync } from '../../../ui/useAsync';
import { AddText } from '../../../widgets/files/AddText';
import { Simulator } from '../../../widgets/frame/Simulator';
import { CorpusControls, MissingCorpus } from '../CorpusControls';
import { OnRequest } from '../figures/OnRequest';
import { CorpusTab } from './CorpusTab';
import { MethodsTab } from './MethodsTab';
import { ModelList } from './ModelList';
import { NeighboursTab } from './NeighboursTab';
import { SeedsTab } from './SeedsTab';
import { benchSettings, TABS } from './settings';
import { TestTab } from './TestTab';
import { WithField } from './WithField';

const settings = { ...benchSettings, ...corpusSettings };

/** The settings that a reset leaves alone. */
const GUIDES = ['view', 'step', 'guesses'];

/** Any models on any corpus, side by side. */
export function Workbench({ switcher }: { switcher: ComponentChildren }) {
  const t = useLaterText().lab;
  const [{ models: tokens, probes: typed, tab, words }, update] = useSettings(settings);
  const { corpus, missing, unsurveyed } = useCorpus();
  const survey = useAsync((signal) => unsurveyed && surveyText(unsurveyed, signal), [unsurveyed]);
  const [isChoosing, setChoosing] = useState(false);
  const items = useStore(catalog);
  const listing = useAsync(async () => {
    if (unsurveyed) return undefined;
    return {
      of: corpusKey(corpus),
      models: await Promise.all(tokens.map((token) => benchModelFor(token, corpus))),
    };
  }, [tokens, corpusKey(corpus), items]);
  // A quick tap must not train the models of the text before.
  const listed = listing.value?.of === corpusKey(corpus) ? listing.value.models : undefined;
  const models = listed?.filter(({ token }) => !findInBin(token));
  const probes = typed.length > 0 ? typed : examplesFor(corpus).probes;

  const host = useHost();
  const query = useStore(host.query);
  useEffect(() => void (host.hosted || rememberBench(query)), [query]);

  const controls = (
    <>
      <Tucked>{switcher}</Tucked>
      <CorpusControls
        corpus={corpus}
        onOpenText={() => setChoosing(true)}
        answered={typed.length > 0}
        onChange={() => update({ probes: undefined })}
      />
    </>
  );
  return (
    <Simulator
      title={t.title}
      lead={t.bench.lead}
      controls={controls}
      resets={(name) => !GUIDES.includes(name)}
      scrolls
    >
      <MissingCorpus name={missing} />
      {!missing && !unsurveyed && words > corpus.available && (
        <Notice>{t.fewerWords(corpus.title, corpus.available)}</Notice>
      )}
      {isChoosing && (
        <AddText
          onAdded={(id) => update({ corpus: id, words: undefined, probes: undefined })}
          onClose={() => setChoosing(false)}
        />
      )}
      <Status of={survey} />
      {!models && <Status of={listing} />}
      {models && (
        <div class="columns lab-bench">
          <ModelList
            {...{ models, corpus, probes }}
            isUsual={tokens === benchSettings.models.fallback}
            onChange={(models) => update({ models })}
          />
          <Panel class="lab-results">
            <Segmented
              label={t.bench.show}
              hideLabel
              options={TABS.map((value) => ({ value, label: t.bench.tabs[value] }))}
              value={tab}
              onChange={(tab) => update({ tab })}
            />
            {(tab === 'neighbours' || tab === 'test') && (
              <WithField models={models} probes={tab === 'neighbours' ? probes : undefined}>
                {(field) =>
                  tab === 'test' ? (
                    <TestTab {...{ field, corpus }} />
                  ) : (
                    <NeighboursTab {...{ field, corpus, probes }} onProbes={(probes) => update({ probes })} />
                  )
                }
              </WithField>
            )}
            {tab === 'seeds' && <SeedsTab {...{ models, probes }} />}
            {tab === 'corpus' && (
              <OnRequest key={corpusKey(corpus)} corpus={corpus}>
                <CorpusTab corpus={corpus} />
              </OnRequest>
            )}
            {tab === 'methods' && <MethodsTab corpus={corpus} />}
          </Panel>
        </div>
      )}
    </Simulator>
  );
}
