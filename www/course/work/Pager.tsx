import { Icon } from '../../ui/Icon';
import './work.css';

export interface Page {
  /** Its name and state, for a screen reader. */
  label: string;
  state?: 'right' | 'wrong' | 'begun';
}

interface PagerProps {
  label: string;
  pages: readonly Page[];
  current: number;
  onGo(number: number): void;
}

/** The questions or tasks by number, each showing how far it has got. */
export function Pager({ label, pages, current, onGo }: PagerProps) {
  return (
    <nav class="pager no-print" aria-label={label}>
      {pages.map(({ label, state }, index) => (
        <button
          key={index}
          type="button"
          aria-label={label}
          aria-current={index + 1 === current ? 'step' : undefined}
          data-verdict={state}
          onClick={() => onGo(index + 1)}
        >
          {index + 1}
          {state && <Icon name={state === 'right' ? 'check' : state === 'wrong' ? 'close' : 'edit'} />}
        </button>
      ))}
    </nav>
  );
}
