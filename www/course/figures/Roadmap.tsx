import { useCourseText } from '../../i18n';
import { useSettings } from '../../state/settings';
import { sketches } from '../../widgets/sketches';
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
            <svg viewBox="0 0 120 56" aria-hidden="true">
              {sketches[SKETCHES[track][index] ?? '']}
            </svg>
            <span class="roadmap-number">{index + 1}</span>
            <strong>{name}</strong>
            <span class="muted">{question}</span>
          </li>
        ))}
      </ol>
    </Exhibit>
  );
}
