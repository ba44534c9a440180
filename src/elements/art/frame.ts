import { html, svg, type TemplateResult } from 'lit';
import { EDITIONS, type Edition } from '../../model/editions.js';

// The board is 884 units wide: eight squares of 100, and a frame of 42 on each side.

const LINES = [142, 242, 342, 442, 542, 642, 742].map((at) => `M${at} 42v800M42 ${at}h800`).join('');

const COORDINATES = Array.from(
  'abcdefgh',
  (letter, index) =>
    svg`<text x=${92 + index * 100} y="29">${letter}</text><text x="21" y=${101 + index * 100}>${index + 1}</text>`,
);

// Chrome's forced dark lightens a flat dark colour but not a gradient, so what must stay dark is a gradient of one stop.
const SURFACES = {
  gems: svg`
    <linearGradient id="oak" x2=".3" y2="1">
      <stop stop-color="var(--reversi-frame,#efc888)" />
      <stop offset="1" stop-color="var(--reversi-frame,#cf9a55)" />
    </linearGradient>
    <linearGradient id="square"><stop stop-color="var(--reversi-square,#2e1b10)" /></linearGradient>
    <linearGradient id="square-alt"><stop stop-color="var(--reversi-square-alt,var(--reversi-square,#392214))" /></linearGradient>
    <pattern id="squares" x="42" y="42" width="200" height="200" patternUnits="userSpaceOnUse">
      <path d="M0 0h200v200H0z" fill="url(#square)" />
      <path d="M0 0h100v200h100V100H0z" fill="url(#square-alt)" />
    </pattern>
    <rect width="884" height="884" rx="38" fill="url(#oak)" />
    <rect x="2" y="2" width="880" height="880" rx="36" fill="none" stroke="var(--reversi-frame,#fbe3b499)" stroke-width="3" />
    <rect x="40" y="40" width="804" height="804" rx="10" fill="url(#squares)" stroke="var(--reversi-line,#24130b)" stroke-width="4" />
    <path d=${LINES} stroke="var(--reversi-line,#644226)" stroke-width="2" />`,
  discs: svg`
    <radialGradient id="felt" cy=".4" r=".75">
      <stop stop-color="var(--reversi-square,#11593d)" />
      <stop offset="1" stop-color="var(--reversi-square-alt,var(--reversi-square,#0b412c))" />
    </radialGradient>
    <rect x="1" y="1" width="882" height="882" rx="36" fill="var(--reversi-frame,#161e1c)" stroke="var(--reversi-frame,#2b3633)" stroke-width="2" />
    <rect x="42" y="42" width="800" height="800" rx="10" fill="url(#felt)" />
    <path d=${LINES} stroke="var(--reversi-line,#072a1c)" stroke-width="3" />
    <path d="M242 242h0m400 0h0m0 400h0m-400 0h0" stroke="var(--reversi-line,#072a1c)" stroke-width="14" stroke-linecap="round" />`,
};

/** The empty board. It is a picture and not a background, so that it always prints. */
export const renderEmptyBoard = (edition: Edition): TemplateResult =>
  html`<svg class="frame" part="frame" viewBox="0 0 884 884" aria-hidden="true">
    <linearGradient id="night" gradientUnits="userSpaceOnUse"><stop stop-color="#0b100f" /></linearGradient>
    ${SURFACES[EDITIONS[edition].pieces]}
    <g class="coordinates" part="coordinates">${COORDINATES}</g>
  </svg>`;
