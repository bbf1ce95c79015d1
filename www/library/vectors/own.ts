// The user's own vectors: the files that they have opened and the models that they have trained.

import { inOwnWorker } from '../../engine/pool';
import { Space } from '../../engine/space';
import { createCache } from '../../state/cache';
import { catalog, contentsOf, findItem, missingItem, newItem, opened, putItem } from '../storage/catalog';
import { isVectors, type VectorsItem } from '../storage/items';

export { itemName } from './names';

const spaces = createCache<Space>();

let listed = catalog.get();

// What leaves the library gives its memory back.
catalog.subscribe((items) => {
  for (const { id } of listed) if (!findItem(id)) spaces.forget(id)?.then((space) => space.free(), Boolean);
  listed = items;
});

/** Takes over `space`, which stays usable in this tab even if the browser would not store it. */
export async function addVectors(space: Space, about: Pick<VectorsItem, 'kind' | 'title' | 'details'>) {
  const contents = (await space.handle.stored()) as Uint8Array<ArrayBuffer>;
  const item: VectorsItem = { ...about, ...newItem(about.title, contents.byteLength), shape: space.shape };
  await spaces.get(item.id, async () => space);
  return { item, isStored: await putItem(item, contents) };
}

export async function ownSpace(id: string): Promise<Space> {
  await opened;
  if (!isVectors(findItem(id))) throw missingItem(id, 'vectors');
  return spaces.get(id, async () => {
    const contents = await contentsOf(id);
    return Space.of(await inOwnWorker((call) => call.openStored(contents)));
  });
}
