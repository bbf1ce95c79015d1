// The basic track's figures, which are fetched together.

import { CorpusFigure } from '../../views/corpus/Corpus';
import { Senses } from '../../views/explorer/cases/Senses';
import { WordOrder } from '../../views/explorer/cases/WordOrder';
import { borrowed } from './Borrowed';

export { AnalogyBoard } from './AnalogyBoard';
export { Bridge } from './Bridge';
export { Company } from './Company';
export { GuessingGame } from './GuessingGame';
export { LabDoor } from './LabDoor';
export { Neighbours } from './Neighbours';
export { OneColumn } from './OneColumn';
export { Opposites } from './Opposites';
export { Parallelogram } from './Parallelogram';
export { Rebuilt } from './Rebuilt';
export { Reseeded } from './Reseeded';
export { Rows } from './Rows';
export { Scoreboard } from './Scoreboard';
export { Summary } from './Summary';
export { TrueOrFalse } from './TrueOrFalse';
export { Tug } from './Tug';

export const TwoSvds = () => <CorpusFigure stage="maps" />;
export const SensesFigure = borrowed((vectors) => <Senses vectors={vectors} />);
export const WordOrderFigure = borrowed((vectors) => <WordOrder vectors={vectors} />);
