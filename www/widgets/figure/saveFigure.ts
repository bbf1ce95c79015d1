import { fetchFile, site } from '../../engine/site';
import { download } from '../../ui/download';
import { legible } from './legible';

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
  'font-style',
  'letter-spacing',
  'text-rendering',
  'visibility',
  'text-anchor',
  'dominant-baseline',
];
const PNG_SCALE = 3;

const paperOf = (figure: Element) => getComputedStyle(figure).getPropertyValue('--panel');

/** Labels were placed by their widths in this font, so the picture carries it. */
async function fontRule(): Promise<string> {
  const bytes = new Uint8Array(await (await fetchFile(site.textFont)).arrayBuffer());
  const source = `url(data:font/woff2;base64,${btoa(String.fromCharCode(...bytes))})`;
  return `@font-face { font-family: "Tiquira Text"; font-weight: 400 700; src: ${source} }`;
}

/** A copy that needs no stylesheet: each element carries its computed paint. */
async function standalone(svg: SVGSVGElement): Promise<Blob> {
  const font = document.createElementNS(svg.namespaceURI, 'style');
  font.textContent = await fontRule().catch(() => '');
  const copy = svg.cloneNode(true) as SVGSVGElement;
  const originals = svg.querySelectorAll('*');
  copy.querySelectorAll<SVGElement>('*').forEach((element, index) => {
    const style = getComputedStyle(originals.item(index));
    element.removeAttribute('style');
    for (const name of PAINT) element.setAttribute(name, style.getPropertyValue(name));
    // Drawing programs read attributes more surely than styles, but this one is no attribute.
    element.style.fontVariantNumeric = style.fontVariantNumeric;
    if (style.transform !== 'none') element.setAttribute('transform', style.transform);
  });
  const paper = document.createElementNS(svg.namespaceURI, 'rect');
  for (const [name, value] of Object.entries({ width: '100%', height: '100%', fill: paperOf(svg) }))
    paper.setAttribute(name, value);
  copy.setAttribute('width', String(svg.clientWidth));
  copy.setAttribute('height', String(svg.clientHeight));
  copy.prepend(font, paper);
  const text = legible(new XMLSerializer().serializeToString(copy));
  return new Blob([text], { type: 'image/svg+xml' });
}

async function rasterise(svg: SVGSVGElement): Promise<HTMLCanvasElement> {
  const image = new Image();
  image.src = URL.createObjectURL(await standalone(svg));
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const canvas = document.createElement('canvas');
  canvas.width = image.width * PNG_SCALE;
  canvas.height = image.height * PNG_SCALE;
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas;
}

export const saveSvg = async (svg: SVGSVGElement, name: string) =>
  download(await standalone(svg), `${name}.svg`);

export async function savePng(figure: SVGSVGElement | HTMLCanvasElement, name: string) {
  const canvas = figure instanceof HTMLCanvasElement ? figure : await rasterise(figure);
  canvas.toBlob((blob) => blob && download(blob, `${name}.png`));
}
