// The site's own few texts, model-translated. The tags bring theirs.
const ENGLISH = {
  install: 'Install',
  installNote: 'To install, tap Share, then Add to Home Screen.',
  offline: 'Ready to play offline',
  home: 'Classic Nook home',
  gift: 'Daily gift: {count} coins!',
  solo: 'against the computer',
  duo: 'for two',
  guidebook: 'Guidebook',
  guidebookNote: 'Rules and tips',
  embed: 'Put Reversi on your own site',
};

type Key = keyof typeof ENGLISH;

const TRANSLATIONS: Partial<Record<string, Record<Key, string>>> = {
  de: {
    install: 'Installieren',
    installNote: 'Zum Installieren auf „Teilen“ und dann auf „Zum Home-Bildschirm“ tippen.',
    offline: 'Jetzt auch offline spielbar',
    home: 'Startseite von Classic Nook',
    gift: 'Tagesgeschenk: {count} Münzen!',
    solo: 'gegen den Computer',
    duo: 'zu zweit',
    guidebook: 'Handbuch',
    guidebookNote: 'auf Englisch',
    embed: 'Reversi für deine Website (Englisch)',
  },
  es: {
    install: 'Instalar',
    installNote: 'Para instalar, toca Compartir y luego Añadir a pantalla de inicio.',
    offline: 'Listo para jugar sin conexión',
    home: 'Inicio de Classic Nook',
    gift: 'Regalo diario: ¡{count} monedas!',
    solo: 'contra el ordenador',
    duo: 'para dos',
    guidebook: 'Guía',
    guidebookNote: 'en inglés',
    embed: 'Pon Reversi en tu web (en inglés)',
  },
  fr: {
    install: 'Installer',
    installNote: 'Pour installer, touchez Partager, puis Sur l’écran d’accueil.',
    offline: 'Prêt à jouer hors ligne',
    home: 'Accueil de Classic Nook',
    gift: 'Cadeau du jour\u00a0: {count} pièces\u00a0!',
    solo: 'contre l’ordinateur',
    duo: 'à deux',
    guidebook: 'Guide',
    guidebookNote: 'en anglais',
    embed: 'Reversi sur votre site (en anglais)',
  },
  ja: {
    install: 'インストール',
    installNote: 'インストールするには「共有」、「ホーム画面に追加」の順にタップします。',
    offline: 'オフラインでも遊べます',
    home: 'Classic Nook のホーム',
    gift: '今日のギフト：コイン{count}枚！',
    solo: 'コンピューターと対戦',
    duo: 'ふたりで対戦',
    guidebook: 'ガイド',
    guidebookNote: '英語版',
    embed: 'リバーシを自分のサイトに（英語）',
  },
  nl: {
    install: 'Installeren',
    installNote: 'Tik om te installeren op Deel en dan op Zet op beginscherm.',
    offline: 'Klaar om offline te spelen',
    home: 'Startpagina van Classic Nook',
    gift: 'Dagcadeau: {count} munten!',
    solo: 'tegen de computer',
    duo: 'met z’n tweeën',
    guidebook: 'Gids',
    guidebookNote: 'in het Engels',
    embed: 'Zet Reversi op je eigen site (Engels)',
  },
};

/** A text in the page's language. */
export const text = (key: Key): string => (TRANSLATIONS[document.documentElement.lang] ?? ENGLISH)[key];

/** Gives each element with `data-text` the text of that name. */
export function fillTexts(): void {
  for (const element of document.querySelectorAll<HTMLElement>('[data-text]')) {
    element.textContent = text(element.dataset.text as Key);
  }
}
