'use client';
import { createComponent } from '@lit/react';
import * as React from 'react';
import * as tags from '../lesson.js';
import { listeners } from './events.js';

/** `<reversi-lesson>`. */
export const ReversiLesson = createComponent({
  react: React,
  tagName: 'reversi-lesson',
  elementClass: tags.ReversiLesson,
  events: listeners('finished', 'error'),
});
