import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { site } from '../engine/site';
import { useText } from '../i18n';
import { isPresenterWindow, presenting } from '../library/visits';
import { isEmbedded, place } from '../state/location';
import { useStore } from '../state/store';
import { ErrorBoundary } from '../ui/ErrorBoundary';
import { later } from '../ui/later';
import { Status } from '../ui/Progress';
import { UndoBar } from '../ui/undo';
import { useAsync } from '../ui/useAsync';
import { Header } from './Header';
import { Problems } from './Problems';
import { home, type Route, routes, twinWindow, type ViewProps } from './routes';

function Screen({ route, path }: ViewProps & { route: Route }) {
  const work = useAsync(route.load, [route]);
  return work.value ? (
    <work.value path={path} />
  ) : (
    <div class="page">
      <Status of={work} />
    </div>
  );
}

const Twin = later(twinWindow.load);

export function App() {
  const { ui } = useText();
  const [name = '', ...path] = useStore(place).path;
  const route = routes.get(name);
  const main = useRef<HTMLElement>(null);
  const opened = useRef(name);

  const page = Object.entries(ui.pages).find(([key]) => key === name)?.[1];
  useEffect(() => {
    document.title = page
      ? `${page} · ${site.course?.title ?? 'Tiquira'}`
      : (site.course?.title ?? `Tiquira · ${ui.tagline}`);
  }, [page, ui]);

  useLayoutEffect(() => {
    if (opened.current === name) return;
    opened.current = name;
    scrollTo(0, 0);
    main.current?.focus({ preventScroll: true });
  }, [name]);

  return (
    <>
      {!route?.bare && !isEmbedded() && <Header current={name} onSkip={() => main.current?.focus()} />}
      <Problems unknownPage={route ? undefined : name} />
      {(isPresenterWindow() || presenting.get()) && <Twin path={path} />}
      <main ref={main} tabIndex={-1}>
        <ErrorBoundary key={name}>
          <Screen route={route ?? home} path={path} />
        </ErrorBoundary>
      </main>
      <UndoBar />
    </>
  );
}
