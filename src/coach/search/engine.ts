// The coach's largest download. Import it only by import().
import { CoachWorkerClient } from './client.js';

// In base64, put here by the build.
declare const KERNEL_WASM: string;
declare const KERNEL_WEIGHTS: string;

export const client = new CoachWorkerClient({ wasm: KERNEL_WASM, weights: KERNEL_WEIGHTS });
