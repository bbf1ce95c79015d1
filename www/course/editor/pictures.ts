import { EngineError } from '../../engine/errors';
import { slug } from '../format/attributes';
import type { CourseSource } from '../format/course';
import { isPicture, MAX_PICTURE_BYTES, pictureBytes, toDataUrl } from '../format/files';
import { tooLarge } from '../format/read';

/** A phone's photo is far more than a projector shows, or a student should download. */
const LIGHT_BYTES = 400_000;
const LONGEST_SIDE = 1920;

async function decode(url: string, name: string): Promise<HTMLImageElement> {
  const image = Object.assign(new Image(), { src: url });
  const isDecoded =
    isPicture(name) &&
    (await image.decode().then(
      () => true,
      () => false,
    ));
  if (!isDecoded) throw new EngineError({ kind: 'notPicture', file: name }, `${name} is not a picture`);
  return image;
}

function shrunk(image: HTMLImageElement, isPhoto: boolean): string {
  const scale = Math.min(1, LONGEST_SIDE / Math.max(image.width, image.height));
  const canvas = Object.assign(document.createElement('canvas'), {
    width: image.width * scale,
    height: image.height * scale,
  });
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.toDataURL(isPhoto ? 'image/jpeg' : 'image/png');
}

/** The pictures with this one too, and its path, which is no other's. */
export async function withPicture(pictures: CourseSource['pictures'], file: File) {
  if (file.size > MAX_PICTURE_BYTES) throw tooLarge('pictures', MAX_PICTURE_BYTES);
  const [, name = '', ending = ''] = /^(.*?)(\.\w+)?$/s.exec(file.name.toLowerCase()) ?? [];
  const whole = toDataUrl(file.name, new Uint8Array(await file.arrayBuffer()));
  const image = await decode(whole, file.name);
  const small =
    file.size > LIGHT_BYTES && /png|jpe?g/.test(ending) ? shrunk(image, ending !== '.png') : whole;
  const url = small.length < whole.length ? small : whole;
  let path = `pictures/${slug(name)}${ending}`;
  for (let number = 2; (pictures[path] ?? url) !== url; number++)
    path = `pictures/${slug(name)}-${number}${ending}`;
  const all = { ...pictures, [path]: url };
  if (pictureBytes(all) > MAX_PICTURE_BYTES) throw tooLarge('pictures', MAX_PICTURE_BYTES);
  return { pictures: all, path };
}
