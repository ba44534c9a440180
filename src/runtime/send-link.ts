export type SendOutcome = 'shared' | 'copied' | 'cancelled' | 'failed';

/** Opens the device's share sheet, or copies the link where there is none or it is refused. */
export async function sendLink(url: string, text?: string): Promise<SendOutcome> {
  try {
    await navigator.share({ text, url });
    return 'shared';
  } catch (error) {
    // The second of these means that a sheet is open already.
    if (['AbortError', 'InvalidStateError'].includes((error as Error).name)) return 'cancelled';
  }
  try {
    await navigator.clipboard.writeText(url);
    return 'copied';
  } catch {
    return 'failed';
  }
}
