'use client';
import { createComponent } from '@lit/react';
import * as React from 'react';
import * as tags from '../index.js';
import { listeners } from './events.js';

const Game = createComponent({
  react: React,
  tagName: 'reversi-game',
  elementClass: tags.ReversiGame,
  events: listeners(
    'screen',
    'start',
    'move',
    'pass',
    'end',
    'undo',
    'hint',
    'review',
    'progress',
    'save',
    'home',
    'error',
  ),
});

/** `<reversi-game>`, which begins only once its props are set. */
export const ReversiGame = React.forwardRef<tags.ReversiGame, React.ComponentPropsWithoutRef<typeof Game>>(
  function ReversiGame(props, ref) {
    // A server renders no properties, so reversi.css needs the edition as an attribute. The wrapper from @lit/react
    // removes `defer-hydration` once it has set them.
    const attributes = { 'data-edition': props.edition, 'defer-hydration': '' };
    return React.createElement(Game, { ...props, ...attributes, ref });
  },
);

/** `<reversi-board>`. */
export const ReversiBoard = createComponent({
  react: React,
  tagName: 'reversi-board',
  elementClass: tags.ReversiBoard,
  events: listeners('select', 'error'),
});

/** `<reversi-menu>`. */
export const ReversiMenu = createComponent({
  react: React,
  tagName: 'reversi-menu',
  elementClass: tags.ReversiMenu,
  events: listeners('mode'),
});

/** `<coin-wallet>`. */
export const CoinWallet = createComponent({
  react: React,
  tagName: 'coin-wallet',
  elementClass: tags.CoinWallet,
  events: listeners('error'),
});
