import type { Edition } from '../../model/editions.js';
import { arcadeLayout } from './arcade/index.js';
import type { EditionLayout } from './layout.js';
import { nookLayout } from './nook/index.js';

export const EDITION_LAYOUTS: Record<Edition, EditionLayout> = { nook: nookLayout, arcade: arcadeLayout };
