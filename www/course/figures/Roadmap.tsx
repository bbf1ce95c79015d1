import { useCourseText } from '../../i18n';
import { useSettings } from '../../state/settings';
import { Sketch } from '../../widgets/sketches';
import { Exhibit, trackSettings } from './Exhibit';

const SKETCHES = {
  basic: ['context', 'corpus', 'word2vec', 'explorer'],
  advanced: ['word2vec', 'corpus', 'analogies', 'bias'],
};

/** The way through a track. */
export function Roadmap() {
  const [{ track }] = useSettings(trackSettings);
  return (
    <Exhibit class="roadmap">
      <ol>
        {useCourseText().roadmap[track].map(([name, question], index) => (
          <li key={index}>
            <Sketch of={SKETCHES[track][index] ?? ''} />
            <span class="roadmap-number">{index + 1}</span>
            <strong>{name}</strong>
            <span class="muted">{question}</span>
          </li>
        ))}
      </ol>
    </Exhibit>
  );
}
