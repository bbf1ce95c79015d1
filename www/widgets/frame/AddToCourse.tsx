import { useState } from 'preact/hooks';
import { useText } from '../../i18n';
import { addToMyCourse } from '../../library/courses';
import { linkTo, place } from '../../state/location';
import { Button } from '../../ui/Button';

/** The editor opens at the last section that there is. */
const LAST_SECTION = 9999;

/** Makes a slide of the simulator as it stands. */
export function AddToCourse() {
  const { share } = useText().ui;
  const [isAdded, setAdded] = useState(false);
  const add = async () => {
    const { path, query } = place.get();
    const { lang: _, embed: __, ...settings } = query;
    const address = `#/${path.join('/')}?${new URLSearchParams(settings)}`.replace(/\?$/, '');
    await addToMyCourse(`## ${document.querySelector('main h1')?.textContent}\n\n![](${address})`);
    setAdded(true);
  };
  return (
    <div class="row" aria-live="polite">
      {isAdded ? (
        <Button icon="check" href={linkTo('edit', { section: LAST_SECTION })}>
          {share.added}
        </Button>
      ) : (
        <Button icon="plus" onClick={add}>
          {share.addToCourse}
        </Button>
      )}
    </div>
  );
}
