/**
 * Plays each opening twice, once with each colour, and gives the first player's score in percent: a draw counts half.
 * A player is `(position, seed) => square`, and may be asynchronous. Every game and player has a seed of its own.
 */
export async function playMatch(first, second, openings) {
  let points = 0;
  let seed = 0;
  for (const opening of openings) {
    for (const side of ['black', 'white']) {
      let position = opening;
      seed += 2;
      while (position.turn) {
        position = position.play(await (position.turn === side ? first(position, seed) : second(position, seed + 1)));
      }
      const { black, white } = position.count();
      points += (1 + Math.sign(side === 'black' ? black - white : white - black)) / 2;
    }
  }
  return (100 * points) / (2 * openings.length);
}
