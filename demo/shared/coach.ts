/** Loads Master and Review. The game plays without them, so a failure is only noted. */
export async function loadCoach(): Promise<void> {
  try {
    await import('../reversi-coach.js');
  } catch (error) {
    console.warn('Master and Review are not available.', error);
  }
}
