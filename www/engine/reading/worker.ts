// The worker that reads the user's files. It holds the libraries for their formats, so it is fetched on demand.

import { serve } from '../serve';
import { extractTexts } from './texts';
import { openVectors } from './vectors';

export const exposed = { extractTexts, openVectors };

serve(exposed);
