/** A score with its sign. The minus is a true one, which is also what a screen reader pronounces. */
export const formatSignedScore = (score: number): string => `${['−', '', '+'][Math.sign(score) + 1]}${Math.abs(score)}`;
