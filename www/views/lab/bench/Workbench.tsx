import type { ComponentChildren } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { useText } from '../../../i18n';
import { benchModelFor } from '../../../library/models/models';
import { entries } from '../../../library/models/runs';
import { corpusKey, corpusSettings, examplesFor, useCorpus } from '../../../library/texts/corpora';
import { offeredText } from '../../../library/texts/handoff';
import { useHost } from '../../../state/host';
import { useSettings } from '../../../state/settings';
import { useStore } from '../../../state/store';
import { Segmented } from '../../../ui/choices';
import { Notice } from '../../../ui/Notice';
import { Panel } from '../../../ui/Panel';
import { Status } from '../../../ui/Progress';
import { useAsync } from '../../../ui/useAsync';
import { Simulator } from '../../../widgets/frame/Simulator';
import { CorpusControls, MissingCorpus } from '../CorpusControls';
import { OnRequest } from '../figures/OnRequest';
import { CorpusTab } from './CorpusTab';
import { MethodsTab } from './MethodsTab';
import { ModelList } from './ModelList';
import { NeighboursTab } from './NeighboursTab';
import { OwnText } from './OwnText';
import { SeedsTab } from './SeedsTab';
import { benchSettings, rememberBench, TABS } from './settings';
import { TestTab } from './TestTab';
import { WithField } from './WithField';

const settings = { ...benchSettings, ...corpusSettings };

/** Any models on any corpus, side by side. */
export function Workbench({ switcher, onReset }: { switcher: ComponentChildren; onReset(): void }) {
  const t = useText().lab;
  const [{ models: tokens, probes: typed, tab, words }, update] = useSettings(settings);
  const { corpus, missing } = useCorpus();
  const [isChoosing, setChoosing] = useState(false);
  const offered = useStore(offeredText);
  const shelved = useStore(entries);
  const listing = useAsync(
    () => Promise.all(tokens.map((token) => benchModelFor(token, corpus))),
    [tokens, corpusKey(corpus), shelved],
  );
  const models = listing.value;
  const probes = typed.length > 0 ? typed : examplesFor(corpus).probes;

  const host = useHost();
  const query = useStore(host.query);
  useEffect(() => void (host.hosted || rememberBench(query)), [query]);

  const controls = (
    <>
      {switcher}
      <CorpusControls
        corpus={corpus}
        onOpenText={() => setChoosing(true)}
        onChange={() => update({ probes: undefined })}
      />
    </>
  );
  return (
    <Simulator title={t.title} lead={t.bench.lead} controls={controls} onReset={onReset} scrolls>
      <MissingCorpus name={missing} />
      {!missing && words > corpus.available && (
        <Notice>{t.fewerWords(corpus.title, corpus.available)}</Notice>
      )}
      {(isChoosing || offered !== undefined) && (
        <OwnText
          offered={offered}
          onDone={(isAdopted) => {
            if (isAdopted) update({ corpus: 'own', words: undefined, probes: undefined });
            offeredText.set(undefined);
            setChoosing(false);
          }}
        />
      )}
      {!models && <Status of={listing} />}
      {models && (
        <div class="columns lab-bench">
          <ModelList {...{ models, corpus, probes }} onChange={(models) => update({ models })} />
          <Panel class="lab-results">
            <Segmented
              label={t.bench.show}
              hideLabel
              options={TABS.map((value) => ({ value, label: t.bench.tabs[value] }))}
              value={tab}
              onChange={(tab) => update({ tab })}
            />
            {(tab === 'neighbours' || tab === 'test') && (
              <WithField models={models}>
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
            {tab === 'methods' && <MethodsTab />}
          </Panel>
        </div>
      )}
    </Simulator>
  );
}
