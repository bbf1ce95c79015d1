// The layers of full CBOW, as tables with one row a word.

import type { SoftmaxPass } from '../../generated/engine';
import { useLaterText } from '../../i18n';
import { fixed, percent } from '../../i18n/format';
import { toneColour } from '../../i18n/tone';
import { classes } from '../../ui/classes';
import { Frac } from '../../ui/math';
import { colourLimit } from '../../widgets/vectors/VectorStrip';
import { Exp, Operand, paired, Worked, WorkedSum } from './numbers';
import { inViewFirst } from './rowOrder';

export interface LayerProps {
  pass: SoftmaxPass;
  words: readonly string[];
}

/** Light enough for ink to stay readable on it. */
const DEEPEST_TINT = 40;

export function tint(value: number, limit: number) {
  const share = Math.round((DEEPEST_TINT * Math.abs(value)) / limit);
  return {
    background: `color-mix(in srgb, ${toneColour(value < 0 ? 'below' : 'above')} ${share}%, transparent)`,
  };
}

function Weights({ values, limit }: { values: readonly number[]; limit?: number }) {
  return values.map((value, at) => (
    <td key={at} class="w2v-weight" style={limit ? tint(value, limit) : undefined}>
      {fixed(value)}
    </td>
  ));
}

export function InputLayer({ pass, words }: LayerProps) {
  const t = useLaterText().word2vec.network;
  const limit = colourLimit(...pass.input);
  return (
    <table class="w2v-layer w2v-inputs" aria-label={t.inputLayer}>
      <thead>
        <tr>
          <td />
          {pass.inputs.map((_, at) => (
            <th key={at} scope="col" class="w2v-hot">
              x<sub>{at + 1}</sub>
            </th>
          ))}
          <th scope="colgroup" colSpan={pass.hidden.length}>
            W
          </th>
        </tr>
      </thead>
      <tbody>
        {inViewFirst(pass.input, pass.inputs).map(([word, row]) => {
          const isUsed = pass.inputs.includes(word);
          return (
            <tr key={word} class={isUsed ? 'used' : 'muted'}>
              <th scope="row">{words[word]}</th>
              {pass.inputs.map((input, at) => (
                <td key={at} class={classes('w2v-hot', input === word && 'on')}>
                  {Number(input === word)}
                </td>
              ))}
              <Weights values={row} limit={isUsed ? limit : undefined} />
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

export function Probability({ pass, word }: { pass: SoftmaxPass; word: number }) {
  const t = useLaterText().word2vec.network;
  return (
    <Worked
      value={pass.probabilities[word] ?? 0}
      format={(share) => percent(share, 1)}
      about={t.shareOf(pass.scores.length)}
    >
      <Frac
        over={
          <Exp>
            <Operand value={pass.scores[word] ?? 0} />
          </Exp>
        }
        under={<Operand value={pass.normaliser} />}
      />
    </Worked>
  );
}

export function OutputLayer({ pass, words }: LayerProps) {
  const t = useLaterText().word2vec.network;
  const limit = colourLimit(...pass.output);
  return (
    <table class="w2v-layer" aria-label={t.outputLayer}>
      <thead>
        <tr>
          <td />
          <th scope="colgroup" colSpan={pass.hidden.length}>
            W′
          </th>
          <th scope="col">u</th>
          <th scope="col">y</th>
        </tr>
      </thead>
      <tbody>
        {inViewFirst(pass.output, [pass.target]).map(([word, row]) => {
          const [score = 0, probability = 0] = [pass.scores[word], pass.probabilities[word]];
          return (
            <tr key={word} class={classes(word === pass.target && 'target')}>
              <th scope="row">{words[word]}</th>
              <Weights values={row} limit={limit} />
              <td>
                <WorkedSum
                  value={score}
                  about={t.scoreOf(words[word] ?? '')}
                  terms={paired(row, pass.hidden)}
                />
              </td>
              <td class="w2v-share" style={{ '--share': probability }}>
                <Probability pass={pass} word={word} />
              </td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
