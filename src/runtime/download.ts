/** Saves a file on the visitor's device. */
export function downloadFile(name: string, mediaType: string, contents: BlobPart): void {
  const href = URL.createObjectURL(new Blob([contents], { type: mediaType }));
  // The address is never revoked: Safari reads it only after the visitor has agreed to the download.
  Object.assign(document.createElement('a'), { href, download: name }).click();
}
