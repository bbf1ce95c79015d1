import { linkTo, replaceHash } from '../../state/location';
import { Notice } from '../../ui/Notice';
import { Status } from '../../ui/Progress';
import { useAsync } from '../../ui/useAsync';
import { decks, isDeckName } from '../decks';
import { slidesOf } from '../slide';
import { useWording } from '../wording';
import { Reading } from './Reading';
import { Show } from './Show';
import { navigatorText } from './text';
import './reading.css';
import './presenter.css';
import './navigator.css';

/** `#/slides/DECK/N`, `#/slides/DECK/N/presenter` and `#/slides/DECK/read`. */
export function Slides({ path }: { path: readonly string[] }) {
  const t = useWording(navigatorText);
  const [asked = 'basic', page = '1', mode] = path;
  const name = isDeckName(asked) ? asked : 'basic';
  const work = useAsync(decks[name], [name]);
  const deck = work.value;
  if (!deck || work.loading) {
    return (
      <div class="page">
        <Status of={work} />
      </div>
    );
  }
  if (asked === name && page === 'read') return <Reading name={name} deck={deck} />;
  const exists = asked === name && /^[1-9]\d*$/.test(page) && Number(page) <= slidesOf(deck).length;
  return (
    <>
      {!exists && (
        <div class="problems">
          <Notice kind="warning" onClose={() => replaceHash(linkTo(`slides/${name}/1`))}>
            {t.noSlide(path.join('/'))}
          </Notice>
        </div>
      )}
      <Show name={name} deck={deck} number={exists ? Number(page) : 1} isPresenter={mode === 'presenter'} />
    </>
  );
}
