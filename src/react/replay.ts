'use client';
import { createComponent } from '@lit/react';
import * as React from 'react';
import * as tags from '../replay.js';
import { listeners } from './events.js';

/** `<reversi-replay>`. */
export const ReversiReplay = createComponent({
  react: React,
  tagName: 'reversi-replay',
  elementClass: tags.ReversiReplay,
  events: listeners('step', 'error'),
});
