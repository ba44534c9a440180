import type { Edition } from '../../model/editions.js';
import { arcade } from './arcade/index.js';
import type { Layout } from './layout.js';
import { nook } from './nook/index.js';

export const LAYOUTS: Record<Edition, Layout> = { nook, arcade };
