import { useState } from 'preact/hooks';
import { totalOf } from '../engine/packs';
import type { PackPart } from '../engine/site';
import { type Async, useAsync } from '../ui/useAsync';
import { store, storedPaths } from './packStore';
import { whenAppIsStored } from './register';

export interface StoredPacks {
  app: 'storing' | 'stored' | 'refused';
  /** Those of these files that aren't stored. */
  missing(files: PackPart[]): PackPart[];
  fetch(files: PackPart[]): void;
  /** The files of the latest `fetch`. */
  wanted: PackPart[];
  fetching: Async<void>;
}

export function useStoredPacks(): StoredPacks {
  const [paths, setPaths] = useState(new Set<string>());
  const [wanted, setWanted] = useState<PackPart[]>([]);

  const app = useAsync(async () => {
    if (!(await whenAppIsStored())) return 'refused';
    setPaths(await storedPaths());
    return 'stored';
  }, []);

  const fetching = useAsync(
    async (signal, onProgress) => {
      if (wanted.length === 0) return;
      const stored = await storedPaths();
      const files = wanted.filter(({ path }) => !stored.has(path));
      let received = 0;
      const onBytes = (count: number) => {
        received += count;
        onProgress(received / totalOf(files, 'bytes'));
      };
      for (const file of files) {
        await store(file, { signal, onBytes });
        setPaths(await storedPaths());
      }
      setPaths(await storedPaths());
    },
    [wanted],
  );

  return {
    app: app.error ? 'refused' : (app.value ?? 'storing'),
    missing: (files) => files.filter(({ path }) => !paths.has(path)),
    fetch: (files) => setWanted([...files]),
    wanted,
    fetching,
  };
}
