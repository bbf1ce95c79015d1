import type { ComponentChildren } from 'preact';
import { defaultVectors } from '../../../engine/packs';
import { useLaterText, useText } from '../../../i18n';
import { labAnswers } from '../../../library/answers';
import { exactLink } from '../../../library/following';
import { linkTo } from '../../../state/location';
import { useStore } from '../../../state/store';
import { Button } from '../../../ui/Button';
import { TextField } from '../../../ui/inputs';
import { Panel } from '../../../ui/Panel';
import { useAsync } from '../../../ui/useAsync';
import { Pending } from '../figures/RunProgress';
import { homeworkIn } from '../homework';
import { takeTest } from './AnalogyStages';
import type { StageProps } from './Stage';

interface ClosingProps extends StageProps {
  questions: Record<string, { question: string; answer: ComponentChildren }>;
  links: { href: string; label: string }[];
}

function Closing({ heading, revealed, questions, links }: ClosingProps) {
  const t = useLaterText().labGuide.closing;
  const { pages } = useText().ui;
  const answers = useStore(labAnswers);
  return (
    <>
      <div class="row spread">
        <div class="lab-story">{heading}</div>
        <p class="muted">{t.intro}</p>
      </div>
      <div class="columns grow">
        {Object.entries(questions).map(([id, { question, answer }]) => (
          <Panel key={id} class="lab-closing">
            <TextField
              label={question}
              rows={3}
              placeholder={t.yours}
              maxLength={1000}
              value={answers[id] ?? ''}
              onChange={(text) => labAnswers.set({ ...labAnswers.get(), [id]: text })}
            />
            <div aria-live="polite">
              {revealed && (
                <div class="appear">
                  <strong>{t.ours}</strong> {answer}
                </div>
              )}
            </div>
          </Panel>
        ))}
      </div>
      <div class="row">
        <span class="muted">{t.next}</span>
        {[...links, { href: linkTo('notebooks'), label: pages.notebooks }].map(({ href, label }) => (
          <Button key={href} href={href}>
            {label}
          </Button>
        ))}
      </div>
    </>
  );
}

export function BasicClosing(props: StageProps) {
  const { basic, links } = useLaterText().labGuide.closing;
  const homework = (['windows', 'thesaurus'] as const).map((name) => ({
    href: exactLink('lab', homeworkIn(props.corpus.language)[name]),
    label: links[name],
  }));
  return <Closing {...props} questions={basic} links={homework} />;
}

export function AdvancedClosing(props: StageProps) {
  const { advanced, worth, links } = useLaterText().labGuide.closing;
  const work = useAsync((signal, onProgress) => takeTest(props.corpus, { signal, onProgress }), []);
  const { excluding, including } = work.value ?? {};
  const figures =
    excluding && including ? (
      excluding.asked > 0 && worth(excluding.all, including.all)
    ) : (
      <Pending of={work} />
    );
  return (
    <Closing
      {...props}
      questions={{ ...advanced, rule: { ...advanced.rule, answer: [advanced.rule.answer, ' ', figures] } }}
      links={[
        { href: exactLink('lab', homeworkIn(props.corpus.language).moreText), label: links.moreText },
        { href: exactLink('lab', { view: 'bench', tab: 'methods', method: 'lsa' }), label: links.lsa },
        { href: exactLink('bias', {}, defaultVectors(props.corpus.language)), label: links.bias },
      ]}
    />
  );
}
