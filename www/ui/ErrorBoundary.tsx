import type { ComponentChildren } from 'preact';
import { useErrorBoundary, useLayoutEffect } from 'preact/hooks';
import { useText } from '../i18n';
import { errorMessage } from '../i18n/error-message';
import { pageSettings, place, urlQuery } from '../state/location';
import { Button } from './Button';
import { Notice } from './Notice';

function Crash({ error }: { error: unknown }) {
  const { problems } = useText().ui;
  const reloadWithDefaults = () => {
    urlQuery.set(pageSettings(urlQuery.get()));
    location.reload();
  };
  return (
    <div class="page prose">
      <h1>{problems.crashed}</h1>
      <p>{problems.crashedHelp}</p>
      <Notice kind="error">{errorMessage(error)}</Notice>
      <div class="row">
        <Button kind="primary" onClick={() => location.reload()}>
          {problems.reload}
        </Button>
        <Button onClick={reloadWithDefaults}>{problems.useDefaults}</Button>
      </div>
    </div>
  );
}

/** Shows what went wrong in place of its children, and tries them again when the link changes. */
export function ErrorBoundary({ children }: { children: ComponentChildren }) {
  const [error, retry] = useErrorBoundary((cause) => console.error(cause));
  useLayoutEffect(() => (error ? place.subscribe(retry) : undefined), [error]);
  return error ? <Crash error={error} /> : children;
}
