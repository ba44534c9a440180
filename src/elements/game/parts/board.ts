import { html, type TemplateResult } from 'lit';
import type { Count, Square } from '../../../engine/notation.js';
import type { Messages } from '../../../i18n/messages.js';
import type { Edition } from '../../../model/editions.js';
import type { Round } from '../../../model/round.js';
import type { ReversiBoard, SelectDetail } from '../../board/reversi-board.js';
import type { Story } from '../../board/story.js';

interface BoardProps {
  edition: Edition;
  round: Round;
  story: Story;
  ringed?: Square;
  messages?: Messages;
  voice: ReversiBoard['narrator'];
  onShown: (count: Count) => void;
  onLeave: () => void;
  onSelect: (square: Square) => void;
}

export function board(props: BoardProps): TemplateResult {
  const { edition, round, story, ringed, messages, voice, onShown, onLeave, onSelect } = props;
  // A tap out of turn does nothing, so it must not hold back the next.
  return html`<div class="stage">
    <reversi-board
      part="board"
      exportparts="frame, coordinates, square"
      interactive
      ?data-repeats=${!round.isPersonsTurn && !round.result}
      .edition=${edition}
      .position=${String(round.position)}
      .lastMove=${ringed}
      .hintSquare=${round.hint}
      .waiting=${!round.isPersonsTurn}
      .messages=${messages}
      .story=${story}
      .narrator=${voice}
      .onShown=${onShown}
      @focusout=${onLeave}
      @reversi-select=${({ detail }: CustomEvent<SelectDetail>) => onSelect(detail.square)}
    ></reversi-board>
  </div>`;
}
