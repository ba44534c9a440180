/** What `<reversi-lesson>` says. */
export const LESSON_TAG_TEXTS = {
  lessonName: 'Lesson',
  lessonStep: 'Step {number} of {total}',
  lessonBack: 'Back',
  lessonNext: 'Next',
  lessonNextStep: 'Next step',
  lessonFinish: 'Finish',
  lessonAgain: 'Repeat the lesson',
  lessonWaiting: 'To go on, solve the puzzle or choose Show me.',
  lessonFinished: 'You have finished the lesson.',
  lessonError: 'This lesson cannot be shown in steps.',
  lessonNoSections: 'Put each step in a <section>, directly inside the tag.',
} as const;
