// What this device holds of the site, checked file by file, and the work of storing more.

import { useState } from 'preact/hooks';
import { forget, type SiteFile, store, storedCopy } from '../../engine/delivery';
import { storedPage, storePage } from '../../engine/offline/page';
import { canWorkOffline, storeApp } from '../../engine/offline/register';
import { totalOf } from '../../engine/packs';
import { type Pack, scope, site } from '../../engine/site';
import { type Async, useAsync } from '../../ui/useAsync';

export function filesOf({ parts, presets }: Pack): SiteFile[] {
  return presets ? [...parts, presets] : parts;
}

export const EVERYTHING = [...site.app, ...site.packs.flatMap(filesOf)];

/** A pack is cut so that its first two parts serve the decks, the labs and the homework. */
export const FOR_CLASS = [
  ...site.app,
  ...site.packs.flatMap((pack) => filesOf({ ...pack, parts: pack.parts.slice(0, 2) })),
];

export interface Device {
  /** Undefined until the stored files have been checked. */
  opensOffline: boolean | undefined;
  /** Those of these files that aren't stored whole. */
  missing(files: SiteFile[]): SiteFile[];
  store(files: SiteFile[]): void;
  remove(files: SiteFile[]): void;
  /** The files of the latest `store`. */
  wanted: SiteFile[];
  storing: Async<void>;
}

export class StorageRefused extends Error {}

async function inventory(): Promise<{ opensOffline: boolean; paths: Set<string> }> {
  const paths = new Set<string>();
  if (!canWorkOffline) return { opensOffline: false, paths };
  const opensOffline = (await storeApp()) && (await storedPage(scope, site.release)) !== undefined;
  for (const file of EVERYTHING) if (await storedCopy(scope, file)) paths.add(file.path);
  return { opensOffline, paths };
}

export function useDevice(): Device {
  const [held, setHeld] = useState<Awaited<ReturnType<typeof inventory>>>();
  const [wanted, setWanted] = useState<SiteFile[]>([]);
  const missing = (files: SiteFile[]) => files.filter(({ path }) => !held?.paths.has(path));
  const note = (change: (paths: Set<string>) => void) =>
    setHeld((before) => {
      const paths = new Set(before?.paths);
      change(paths);
      return { opensOffline: before?.opensOffline ?? false, paths };
    });

  const storing = useAsync(
    async (signal, onProgress) => {
      if (wanted.length === 0) return setHeld(await inventory());
      const total = totalOf(missing(wanted), 'bytes');
      let received = 0;
      const onBytes = (count: number) => {
        received += count;
        onProgress(Math.min(1, received / total));
      };
      for (const file of wanted) {
        await store(scope, file, { signal, onBytes });
        note((paths) => paths.add(file.path));
      }
      await storePage(scope, site.release);
      const now = await inventory();
      setHeld(now);
      if (!now.opensOffline) throw new StorageRefused();
    },
    [wanted],
  );

  return {
    opensOffline: held?.opensOffline ?? (storing.loading ? undefined : false),
    missing,
    store: (files) => setWanted([...files]),
    async remove(files) {
      await Promise.all(files.map((file) => forget(scope, file)));
      note((paths) => {
        for (const { path } of files) paths.delete(path);
      });
    },
    wanted,
    storing,
  };
}
