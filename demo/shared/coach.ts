/** Loads the coach. The game plays without it, so a failure is only noted. */
export async function loadCoach(): Promise<void> {
  try {
    await import('../reversi-coach.js');
  } catch (error) {
    console.warn('The coach is not available.', error);
  }
}
