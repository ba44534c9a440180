// The tag works out a text's colour from its ground, but only in the newer of the browsers that it supports. So the
// snippet sets the texts too.
export type Colour = [property: string, value: string];

const TEXT_ON = new Map([
  ['--reversi-table', '--reversi-text'],
  ['--reversi-frame', '--reversi-coordinates'],
  ['--reversi-accent', '--reversi-accent-text'],
]);

/** Black or white, whichever contrasts more with a colour such as `#ffcf5c`. */
export function readableOn(ground: string): string {
  const [red, green, blue] = [1, 3, 5].map((at) => {
    const level = parseInt(ground.slice(at, at + 2), 16) / 255;
    return level <= 0.04045 ? level / 12.92 : ((level + 0.055) / 1.055) ** 2.4;
  });
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue > 0.179 ? '#000000' : '#ffffff';
}

export function withTextColours(grounds: Colour[], edition: string, theme: string): Colour[] {
  const texts = grounds.flatMap(([ground, value]): Colour[] => {
    const text = TEXT_ON.get(ground);
    return text ? [[text, readableOn(value)]] : [];
  });
  // The Arcade's panels would take the table's text, though they keep the theme's ground.
  const needsPanelText = edition === 'arcade' && texts.some(([text]) => text === '--reversi-text');
  const panels: Colour[] = needsPanelText ? [['--reversi-panel-text', theme === 'light' ? '#000000' : '#ffffff']] : [];
  return [...grounds, ...texts, ...panels];
}
