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
  linkBadMove: 'This link’s game cannot be opened: move {count} is not legal.',
  linkUnfinished: 'This link’s game cannot be opened: it is not finished.',
  linkDuringRound: 'Finish this game first, then open the link again.',
  linkNoReview: 'This link’s game cannot be opened: Review is not available here.',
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
    linkBadMove: 'Die verlinkte Partie lässt sich nicht öffnen: Zug {count} ist ungültig.',
    linkUnfinished: 'Die verlinkte Partie lässt sich nicht öffnen: Sie ist nicht beendet.',
    linkDuringRound: 'Beende erst diese Partie und öffne den Link dann erneut.',
    linkNoReview: 'Die verlinkte Partie lässt sich nicht öffnen: Die Analyse ist hier nicht verfügbar.',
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
    linkBadMove: 'No se puede abrir la partida del enlace: la jugada {count} no es válida.',
    linkUnfinished: 'No se puede abrir la partida del enlace: no está terminada.',
    linkDuringRound: 'Termina primero esta partida y vuelve a abrir el enlace.',
    linkNoReview: 'No se puede abrir la partida del enlace: el análisis no está disponible aquí.',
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
    linkBadMove: 'Impossible d’ouvrir la partie du lien\u00a0: le coup {count} est illégal.',
    linkUnfinished: 'Impossible d’ouvrir la partie du lien\u00a0: elle n’est pas terminée.',
    linkDuringRound: 'Terminez d’abord cette partie, puis rouvrez le lien.',
    linkNoReview: 'Impossible d’ouvrir la partie du lien\u00a0: l’analyse n’est pas disponible ici.',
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
    linkBadMove: 'リンクの対局を開けません。{count}手目は打てない手です。',
    linkUnfinished: 'リンクの対局を開けません。終局していません。',
    linkDuringRound: 'この対局を終えてから、もう一度リンクを開いてください。',
    linkNoReview: 'リンクの対局を開けません。ここでは振り返りを使えません。',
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
    linkBadMove: 'De partij uit de link kan niet worden geopend: zet {count} is ongeldig.',
    linkUnfinished: 'De partij uit de link kan niet worden geopend: ze is niet afgelopen.',
    linkDuringRound: 'Speel eerst deze partij uit en open de link dan opnieuw.',
    linkNoReview: 'De partij uit de link kan niet worden geopend: de analyse is hier niet beschikbaar.',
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
