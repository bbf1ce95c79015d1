import { useState } from 'preact/hooks';
import { useLaterText } from '../../../i18n';
import { catalog } from '../../../library/storage/catalog';
import { bytesToFetch, type LabCorpus } from '../../../library/texts/corpora';
import {
  identity,
  isReady,
  type Model,
  modelFor,
  PRETRAINED,
  pretrainedBytes,
  pretrainedPack,
} from '../../../library/vectors/models';
import { hasOwnDefaults } from '../../../library/vectors/recipes';
import { runs } from '../../../library/vectors/runs';
import { useStore } from '../../../state/store';
import { Button } from '../../../ui/Button';
import { Tucked } from '../../../ui/drawer';
import { Panel } from '../../../ui/Panel';
import { useAsync } from '../../../ui/useAsync';
import { LossChart } from '../figures/LossChart';
import { isActive } from '../figures/RunProgress';
import { ModelCard } from './ModelCard';
import { ModelForm } from './ModelForm';
import { SavedModels } from './SavedModels';
import { MAX_MODELS } from './settings';
import { start, wantsPretrained } from './start';

interface ModelListProps {
  models: readonly Model[];
  corpus: LabCorpus;
  probes: readonly string[];
  /** Whether these are the models that the workbench opens with. */
  isUsual: boolean;
  onChange(tokens: string[]): void;
}

export function ModelList({ models, corpus, probes, isUsual, onChange }: ModelListProps) {
  const t = useLaterText().lab;
  const running = useStore(runs);
  const isWanted = useStore(wantsPretrained);
  useStore(catalog);
  const [isAdding, setAdding] = useState(false);
  const isShort = useAsync(() => hasOwnDefaults(corpus), [corpus.words]).value;
  const tokens = models.map(({ token }) => token);
  const pack = pretrainedPack(corpus);
  const isFull = tokens.length >= MAX_MODELS;

  const isIdle = (model: Model) => {
    if (isReady(model) || model.kind === 'unusable') return false;
    const run = running.get(identity(model));
    return model.kind === 'pretrained' ? !isWanted : !(run && isActive(run));
  };
  const idle = models.filter(isIdle);
  const recipes = idle.flatMap((model) => (model.kind === 'recipe' ? model.recipe : []));
  const download =
    Math.max(0, ...recipes.map((recipe) => bytesToFetch(recipe.corpus))) +
    (idle.length > recipes.length ? pretrainedBytes(pack, 'common') : 0);

  const isUntouched = isUsual && idle.length === models.length;
  const isDone = idle.length === 0 && !models.some((model) => running.has(identity(model)));
  const startAll = () => {
    for (const model of idle) start(model, probes);
  };
  const add = async (token: string) => {
    const model = await modelFor(token, corpus);
    if (!models.some((other) => identity(other) === identity(model))) onChange([...tokens, token]);
    start(model, probes);
  };
  const offersPretrained = !tokens.includes(PRETRAINED) && pack.language === corpus.language;
  const addPretrained = offersPretrained && (
    <Button icon="plus" disabled={isFull} onClick={() => add(PRETRAINED)}>
      {t.bench.addPretrained(pretrainedBytes(pack, 'common'))}
    </Button>
  );
  return (
    <div class="stack lab-side">
      <Panel title={t.bench.models}>
        {/* It keeps its place, so that a second tap lands on it and not on something else. */}
        <Button
          kind="primary"
          icon={isDone ? 'check' : 'play'}
          aria-disabled={idle.length === 0}
          onClick={startAll}
        >
          {idle.length > 0 ? t.bench.train(recipes.length) : isDone ? t.bench.ready : t.bench.busy}{' '}
          {download > 0 && t.downloads(download)}
        </Button>
        <ul class="lab-cards">
          {models.map((model) => (
            <ModelCard
              key={model.token}
              model={model}
              run={running.get(identity(model))}
              isIdle={isIdle(model)}
              onRetrain={() => start(model, probes)}
              onRemove={
                isUntouched ? undefined : () => onChange(tokens.filter((token) => token !== model.token))
              }
            />
          ))}
        </ul>
        <div class="row lab-adders">
          <Button icon="plus" disabled={isFull} onClick={() => setAdding(true)}>
            {t.bench.addModel}
          </Button>
          {isUntouched ? <Tucked>{addPretrained}</Tucked> : addPretrained}
        </div>
        {isShort && <p class="muted">{t.bench.shortText}</p>}
        {isFull && <p class="muted">{t.bench.full(MAX_MODELS)}</p>}
        <SavedModels onBench={models} onAdd={isFull ? undefined : add} />
      </Panel>
      <Panel class="lab-loss">
        <LossChart of={models} height={14} />
      </Panel>
      {isAdding && <ModelForm corpus={corpus} onTrain={add} onClose={() => setAdding(false)} />}
    </div>
  );
}
