import { type ComponentChildren, createContext } from 'preact';
import { useContext, useMemo, useState } from 'preact/hooks';
import { type LinkValue, type Query, toQueryValue, urlQuery } from './location';
import { createStore, type Store } from './store';

interface Host {
  /** Where the settings live: the URL, or memory. */
  query: Store<Query>;
  presets: Query;
  /** Inside a slide or an article, which supplies the title and the toolbar. */
  hosted: boolean;
  isolated: boolean;
  steps?: readonly [first: number, last: number];
}

const HostContext = createContext<Host>({ query: urlQuery, presets: {}, hosted: false, isolated: false });

export const useHost = () => useContext(HostContext);

interface PresetsProps {
  /** Defaults that replace those of the views inside. */
  values?: Readonly<Record<string, LinkValue>>;
  /** Keeps the settings in memory and leaves the keys alone, for a page with many figures. */
  isolated?: boolean;
  /** Restricts a simulator to these steps, both included. */
  steps?: readonly [first: number, last: number];
  children: ComponentChildren;
}

/** Hosts a simulator or a figure. */
export function Presets({ values = {}, isolated = false, steps, children }: PresetsProps) {
  const outer = useHost();
  const [memory] = useState(() => createStore<Query>({}));
  const host = useMemo(() => {
    const presets = Object.entries(values).map(([name, value]) => [name, toQueryValue(value)]);
    return {
      query: isolated ? memory : outer.query,
      presets: { ...outer.presets, ...Object.fromEntries(presets) },
      hosted: true,
      isolated: isolated || outer.isolated,
      steps: steps ?? outer.steps,
    };
  }, [outer, isolated, JSON.stringify([values, steps])]);
  return <HostContext.Provider value={host}>{children}</HostContext.Provider>;
}
