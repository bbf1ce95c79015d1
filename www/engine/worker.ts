// The worker: the WebAssembly engine, and the jobs that drive it.

import * as wasm from '../generated/engine';
import * as jobs from './jobs';
import { serve } from './serve';

export const exposed = { ...wasm, ...jobs };

serve(exposed);
