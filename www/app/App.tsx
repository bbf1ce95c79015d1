import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { useText } from '../i18n';
import { isEmbedded, place } from '../state/location';
import { useStore } from '../state/store';
import { Progress } from '../ui/Progress';
import { useAsync } from '../ui/useAsync';
import { Crash, ErrorBoundary } from './ErrorBoundary';
import { Header } from './Header';
import { Problems } from './Problems';
import { home, type Route, routes, type ViewProps, viewOf } from './routes';
import './app.css';

function Screen({ route, path }: ViewProps & { route: Route }) {
  const { ui } = useText();
  const { value: View, error, slow } = useAsync(() => viewOf(route), [route]);
  if (error) return <Crash error={error} />;
  return View ? <View path={path} /> : <div class="page">{slow && <Progress label={ui.loading} />}</div>;
}

export function App() {
  const { ui } = useText();
  const [name = '', ...path] = useStore(place).path;
  const route = routes.get(name);
  const main = useRef<HTMLElement>(null);
  const opened = useRef(name);

  const page = Object.entries(ui.pages).find(([key]) => key === name)?.[1];
  useEffect(() => {
    document.title = page ? `${page} · Tiquira` : `Tiquira · ${ui.tagline}`;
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
      <main ref={main} tabIndex={-1}>
        <ErrorBoundary key={name}>
          <Screen route={route ?? home} path={path} />
        </ErrorBoundary>
      </main>
    </>
  );
}
