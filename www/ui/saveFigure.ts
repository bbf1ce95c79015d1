import { download } from './download';

const PAINT = [
  'fill',
  'fill-opacity',
  'stroke',
  'stroke-width',
  'stroke-opacity',
  'stroke-dasharray',
  'stroke-linejoin',
  'stroke-linecap',
  'opacity',
  'paint-order',
  'font-family',
  'font-size',
  'font-weight',
  'text-anchor',
  'dominant-baseline',
];
const PNG_SCALE = 3;

/** A copy that needs no stylesheet: each element carries its computed paint. */
function standalone(svg: SVGSVGElement): Blob {
  const copy = svg.cloneNode(true) as SVGSVGElement;
  const originals = svg.querySelectorAll('*');
  copy.querySelectorAll('*').forEach((element, index) => {
    const style = getComputedStyle(originals.item(index));
    element.removeAttribute('style');
    for (const name of PAINT) element.setAttribute(name, style.getPropertyValue(name));
  });
  copy.setAttribute('width', String(svg.clientWidth));
  copy.setAttribute('height', String(svg.clientHeight));
  copy.setAttribute('style', `background: ${getComputedStyle(svg).getPropertyValue('--panel')}`);
  return new Blob([new XMLSerializer().serializeToString(copy)], { type: 'image/svg+xml' });
}

async function rasterise(svg: SVGSVGElement): Promise<HTMLCanvasElement> {
  const image = new Image();
  image.src = URL.createObjectURL(standalone(svg));
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const canvas = document.createElement('canvas');
  canvas.width = image.width * PNG_SCALE;
  canvas.height = image.height * PNG_SCALE;
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas;
}

export const saveSvg = (svg: SVGSVGElement, name: string) => download(standalone(svg), `${name}.svg`);

export async function savePng(figure: SVGSVGElement | HTMLCanvasElement, name: string) {
  const canvas = figure instanceof HTMLCanvasElement ? figure : await rasterise(figure);
  canvas.toBlob((blob) => blob && download(blob, `${name}.png`));
}
