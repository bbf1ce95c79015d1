import { Presets } from '../state/host';
import { VectorsSwitch } from '../widgets/vectors/VectorsSwitch';
import type { Course } from './format/course';
import { usualVectors } from './vectors';

/** A course on Portuguese vectors keeps the English ones a tap away. */
export function CourseVectors({ of: { vectors } }: { of: Course }) {
  if (vectors !== 'portuguese') return null;
  return (
    <Presets values={{ space: usualVectors(vectors) }}>
      <VectorsSwitch />
    </Presets>
  );
}
