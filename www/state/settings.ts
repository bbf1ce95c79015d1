import { useCallback, useLayoutEffect, useRef } from 'preact/hooks';
import type { Field } from './fields';
import { useHost } from './host';
import { type LinkValue, type Query, toQueryValue } from './location';
import { createStore, useStore } from './store';

export * from './fields';

type Table = Record<string, Field<LinkValue>>;
export type Values<S extends Table> = { [Name in keyof S]: S[Name]['fallback'] };
export type Update<S extends Table> = (
  change: Partial<Values<S>> | ((current: Values<S>) => Partial<Values<S>>),
) => void;

/** The names of the settings in the link that the views on screen have refused. */
export const refusedSettings = createStore<readonly string[]>([]);

function parse(field: Field<LinkValue>, raw: string | undefined) {
  return raw === undefined ? undefined : field.parse(raw);
}

function read<S extends Table>(table: S, query: Query, presets: Query): Values<S> {
  const entries = Object.entries(table).map(([name, field]) => [
    name,
    parse(field, query[name]) ?? parse(field, presets[name]) ?? field.fallback,
  ]);
  return Object.fromEntries(entries);
}

/** Keeps the identity of whatever has not changed, so that values can be the dependencies of hooks. */
function reuse<V extends Record<string, LinkValue>>(previous: V, next: V): V {
  const changed = Object.entries(next).filter(
    ([name, value]) => JSON.stringify(value) !== JSON.stringify(previous[name]),
  );
  return changed.length ? { ...previous, ...Object.fromEntries(changed) } : previous;
}

/** A view's settings, kept in the link. Defaults are left out of it; a bad value is reported and ignored. */
export function useSettings<S extends Table>(table: S): [Values<S>, Update<S>] {
  const { query: store, presets } = useHost();
  const query = useStore(store);
  const latest = read(table, query, presets);
  const values = useRef(latest);
  values.current = reuse(values.current, latest);

  const refused = Object.entries(table)
    .filter(([name, field]) =>
      [query[name], presets[name]].some((raw) => raw !== undefined && field.parse(raw) === undefined),
    )
    .map(([name]) => name);
  useLayoutEffect(() => {
    if (!refused.length) return;
    refusedSettings.set([...refusedSettings.get(), ...refused]);
    return () => refusedSettings.set(refusedSettings.get().filter((name) => !refused.includes(name)));
  }, [refused.join()]);

  const update = useCallback<Update<S>>(
    (change) => {
      const next = { ...store.get() };
      const defaults = read<Table>(table, {}, presets);
      const changes = typeof change === 'function' ? change(read(table, next, presets)) : change;
      for (const [name, fallback] of Object.entries(defaults)) {
        const value: LinkValue | undefined = changes[name];
        if (!(name in changes)) continue;
        if (value === undefined || toQueryValue(value) === toQueryValue(fallback)) delete next[name];
        else next[name] = toQueryValue(value);
      }
      store.set(next);
    },
    [table, store, presets],
  );
  return [values.current, update];
}
