'use client';
import { createComponent } from '@lit/react';
import * as React from 'react';
import * as tags from '../puzzle.js';
import { listeners } from './events.js';

/** `<reversi-puzzle>`. */
export const ReversiPuzzle = createComponent({
  react: React,
  tagName: 'reversi-puzzle',
  elementClass: tags.ReversiPuzzle,
  events: listeners('attempt', 'solved', 'error'),
});
