import { getText } from '../../i18n';
import { exampleOf } from '../../library/texts/examples';
import type { MapPoint } from '../map/WordMap';

/** Group colours that cannot be taken for those of a centre word or a context. */
const TOPIC_GROUPS = [5, 2];

/** The words of a small corpus at these places, in the colours of an example's topics if it is one. */
export function byTopic(words: readonly string[], places: readonly (readonly number[])[]) {
  const topics = exampleOf(words)?.topics ?? [];
  const members = topics.map(([, listed]) => listed.split(' '));
  const points = words.map((word, at): MapPoint => {
    const [x = 0, y = 0] = places[at] ?? [];
    const group = TOPIC_GROUPS[members.findIndex((listed) => listed.includes(word))];
    return { word, x, y, ...(group === undefined ? { tone: topics.length ? 'muted' : 'ink' } : { group }) };
  });
  const nameOf = (group: number) => {
    const [name] = topics[TOPIC_GROUPS.indexOf(group)] ?? [];
    return name ? getText().corpus.topics[name] : '';
  };
  const groups = Array.from({ length: Math.max(...TOPIC_GROUPS) + 1 }, (_, group) => nameOf(group));
  return topics.length ? { points, groups, note: getText().corpus.topicKey } : { points };
}
