// The mistakes that reading a course can't find: those that take the engine, the pictures or TeX.

import { isItemId } from '../../library/storage/items';
import { computeFact } from '../facts/registry';
import { isForeign, readAddress } from '../format/address';
import type { Course, CourseSource, Mistake, MistakeKind, Node } from '../format/course';
import { picturePath } from '../format/files';
import { within } from '../format/markdown';
import { lineIn } from '../format/read';
import { CHECKS, DESTINATIONS } from '../homework/registry';
import { mayPass, toMathMl } from '../prose/computed';
import { holdsHere } from '../prose/plain';
import { packFor } from '../vectors';
import { FRONT, rangeOf } from './edits';

async function faultOf(
  node: Node,
  pictures: CourseSource['pictures'],
): Promise<[MistakeKind, string] | false> {
  switch (node.type) {
    case 'fact':
      return computeFact(node, packFor(node.vectors)).then(
        () => false,
        (error) => !mayPass(error) && ['factFailed', node.raw],
      );
    case 'tex':
      return toMathMl(node).then(
        () => false,
        ({ name }: Error) => name !== 'ChunkLoadError' && ['tex', node.raw],
      );
    case 'figure': {
      const own = Object.values(node.presets)
        .flatMap((value) => value.split(' '))
        .find(isItemId);
      return own !== undefined && ['ownItem', own];
    }
    case 'image': {
      const isPicture = !readAddress(node.href) && !isForeign(node.href);
      return isPicture && !Object.hasOwn(pictures, picturePath(node.href)) && ['picture', node.href];
    }
    default:
      return false;
  }
}

/** All of a course's mistakes, by line. */
export async function verify(
  course: Course,
  pictures: CourseSource['pictures'],
  signal?: AbortSignal,
): Promise<Mistake[]> {
  const found = [...course.mistakes];
  const faults = new Map<string, Awaited<ReturnType<typeof faultOf>>>();
  const front = { ...rangeOf(course, FRONT), line: 1, title: [], nodes: course.opening, entry: undefined };
  for (const section of [front, ...course.sections]) {
    const report = (kind: MistakeKind, about: string, near = about) =>
      found.push({ line: lineIn(course.text, section, near), kind, about });
    for (const node of within([...section.title, ...section.nodes], holdsHere)) {
      if (!['fact', 'tex', 'figure', 'image'].includes(node.type)) continue;
      signal?.throwIfAborted();
      const fault = faults.get(node.raw) ?? (await faultOf(node, pictures));
      faults.set(node.raw, fault);
      if (fault) report(...fault, node.raw);
    }
    if (section.entry?.kind !== 'task') continue;
    const { checks, opens } = section.entry;
    for (const { id } of checks) if (!CHECKS.has(id)) report('check', id);
    if (opens && !DESTINATIONS.has(opens) && !opens.includes('#/')) report('link', opens);
  }
  return found.sort((a, b) => a.line - b.line);
}
