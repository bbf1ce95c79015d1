import { Tucked } from '../../ui/drawer';
import { SpacePicker } from '../../widgets/vectors/SpacePicker';
import { VectorsSwitch } from '../../widgets/vectors/VectorsSwitch';
import { useVectors } from '../../widgets/vectors/WithVectors';
import { type FigureName, SIMULATORS } from './registry';

const Picker = () => <SpacePicker vectors={useVectors().vectors} />;

/** Other vectors for a slide: the other language's, or any in the library. A simulator has its own picker. */
export function VectorsChoice({ figure, isInView }: { figure: FigureName; isInView: boolean }) {
  return (
    <>
      {isInView && <VectorsSwitch />}
      <Tucked>
        {!isInView && <VectorsSwitch />}
        {!(figure in SIMULATORS) && <Picker />}
      </Tucked>
    </>
  );
}
