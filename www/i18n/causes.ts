// Every cause that a failure can have. Each language must put each into words.

import type { CoreError } from '../generated/engine';

type Cause =
  | CoreError
  | { kind: 'badOption'; name: string }
  | { kind: 'textTooLarge'; limit: number }
  | { kind: 'damagedArchive'; file: string }
  | { kind: 'lockedArchive'; file: string }
  | { kind: 'tooManyFiles'; limit: number }
  | { kind: 'severalFiles'; names: string[] }
  | { kind: 'noMatrix' }
  | { kind: 'missingVectors' }
  | { kind: 'wordsInColumns' }
  | { kind: 'unclearTable' }
  | { kind: 'maybeTotal'; word: string }
  | { kind: 'badJson' }
  | { kind: 'noSegmenter' }
  | { kind: 'missingPack'; name: string }
  | { kind: 'missingItem'; what: 'vectors' | 'text' | 'list' }
  | { kind: 'courseTooLarge'; what: 'text' | 'slides' | 'pictures'; limit: number }
  | { kind: 'notCourse'; names: string[] }
  | { kind: 'damagedLink' }
  | { kind: 'notPicture' }
  | { kind: 'notLibrary' }
  | { kind: 'newerLibrary' }
  | { kind: 'changedFile' }
  | { kind: 'network'; path: string }
  | { kind: 'wrongFile'; path: string }
  | { kind: 'stalled' }
  | { kind: 'engineBlocked' }
  | { kind: 'crashed' }
  | { kind: 'freed' };

/** `file` names the user's file that is at fault, where there is one. */
export type ErrorDetail = Cause & { file?: string };
