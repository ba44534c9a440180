import type { LEARN_TEXTS } from '../en/learn.js';
import type { Translation } from '../text.js';

export const learnTexts: Translation<typeof LEARN_TEXTS> = {
  learnPractise: 'Oefenen',
  learnMistakes: '{count} van je eigen fouten',
  learnPlay: 'Speel een ronde',
  learnNoneKept: 'Je fouten komen hier morgen terug',
  learnNoneDue: 'Vandaag niets te oefenen',
  learnHow:
    'De coach neemt je rondes tegen de computer door. Hij zoekt een gewoonte en legt je je fouten op latere dagen weer voor.',
  habitTitle: 'Je duurste gewoonte',
  habitTimes: '{count} keer in je laatste {games} partijen',
  habitSame: '{count} keer in je laatste {games} partijen, net als eerst',
  habitDown: '{count} keer in je laatste {games} partijen, eerst nog {before}',
  habitUp: '{count} keer in je laatste {games} partijen, eerst maar {before}',
};
