// Full CBOW as a diagram: the context's rows flow into h, and h into a probability for each word.

import { useLaterText } from '../../i18n';
import { percent } from '../../i18n/format';
import { type Tone, toneColour } from '../../i18n/tone';
import { Word } from '../../i18n/Word';
import { classes } from '../../ui/classes';
import { colourLimit } from '../../widgets/vectors/VectorStrip';
import { type LayerProps, Probability, tint } from './Layers';
import { Vector, WorkedSum } from './numbers';

const OUTPUTS_SHOWN = 6;

/** A wire between each row of one side and the middle of the other, as thick as its share. */
function Wires({
  shares,
  tones,
  fansOut,
  isLive,
}: {
  shares: number[];
  tones: Tone[];
  fansOut?: boolean;
  isLive: boolean;
}) {
  return (
    <svg
      class={classes('w2v-wires', isLive && 'live')}
      viewBox="0 0 100 100"
      preserveAspectRatio="none"
      aria-hidden="true"
    >
      {shares.map((share, at) => {
        const row = (100 * (at + 0.5)) / shares.length;
        const [from, to] = fansOut ? [50, row] : [row, 50];
        const wire = {
          d: `M0 ${from}C50 ${from} 50 ${to} 100 ${to}`,
          stroke: toneColour(tones[at] ?? 'edge'),
        };
        return (
          <g key={at} stroke-width={2 + 16 * share}>
            <path {...wire} />
            {isLive && <path {...wire} class="w2v-signal" />}
          </g>
        );
      })}
    </svg>
  );
}

export function Network({ pass, words, isScored }: LayerProps & { isScored: boolean }) {
  const { network: t, slow } = useLaterText().word2vec;
  const limit = colourLimit(...pass.input);
  const inputs = pass.inputs.map((word) => words[word] ?? '');
  const chance = (word: number) => pass.probabilities[word] ?? 0;
  const ranked = [...words.keys()].sort(
    (a, b) => Number(b === pass.target) - Number(a === pass.target) || chance(b) - chance(a),
  );
  const outputs = ranked.slice(0, OUTPUTS_SHOWN).sort((a, b) => a - b);
  const others = ranked.slice(OUTPUTS_SHOWN);
  const rest = others.length ? [others.reduce((sum, word) => sum + chance(word), 0)] : [];
  const toneOf = (word: number): Tone => (isScored && word === pass.target ? 'centre' : 'edge');
  return (
    <section key={isScored} class={classes('w2v-network', isScored && 'scored')} aria-label={t.label}>
      {t.layers(words.length).map((name) => (
        <h3 key={name} class="panel-title">
          {name}
        </h3>
      ))}
      <ol class="w2v-in">
        {pass.inputs.map((word, at) => (
          <li key={at}>
            <Word boxed tone="context">
              {inputs[at]}
            </Word>
            <Vector label={slow.inputOf(inputs[at] ?? '')} values={pass.input[word] ?? []} limit={limit} />
          </li>
        ))}
      </ol>
      <Wires
        shares={inputs.map(() => 1 / inputs.length)}
        tones={inputs.map(() => 'context')}
        isLive={!isScored}
      />
      <div class="w2v-hidden">
        {pass.hidden.map((value, at) => (
          <span key={at} style={tint(value, limit)}>
            <WorkedSum
              value={value}
              about={t.meanOf(at + 1, inputs)}
              terms={pass.inputs.map((word) => [pass.input[word]?.[at] ?? 0])}
              over={inputs.length}
            />
          </span>
        ))}
      </div>
      <Wires
        fansOut
        shares={[...outputs.map(chance), ...rest].map((share) => (isScored ? share : 0))}
        tones={outputs.map(toneOf)}
        isLive={isScored}
      />
      <ol class="w2v-out">
        {outputs.map((word) => (
          <li
            key={word}
            style={{ '--tone': toneColour(toneOf(word)), '--share': isScored ? chance(word) : 0 }}
          >
            {toneOf(word) === 'centre' ? (
              <Word tone="centre">{words[word]}</Word>
            ) : (
              <span>{isScored ? words[word] : '?'}</span>
            )}
            {isScored && <Probability pass={pass} word={word} />}
          </li>
        ))}
        {rest.map((share) => (
          <li
            key="rest"
            class="muted"
            style={{ '--tone': toneColour('edge'), '--share': isScored ? share : 0 }}
          >
            <span>{t.others(others.length)}</span>
            {isScored && percent(share, 1)}
          </li>
        ))}
      </ol>
    </section>
  );
}
