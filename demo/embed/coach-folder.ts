import { zipSync } from 'fflate';
import { downloadFile } from '../../src/runtime/download.js';

/** The paths of the files in the coach's folder, put here by the build. */
declare const COACH_PARTS: string[];

const NAME = 'reversi-coach.zip';

async function bytesOf(path: string): Promise<[string, Uint8Array]> {
  const response = await fetch(path);
  if (!response.ok) throw new Error(`${path} answered ${response.status}.`);
  return [path, new Uint8Array(await response.arrayBuffer())];
}

/** Zipped here and not by the build, so that the site does not store the coach twice for offline use. */
async function downloadFolder(): Promise<void> {
  const zip = zipSync(Object.fromEntries(await Promise.all(COACH_PARTS.map(bytesOf))), { level: 0 });
  downloadFile(NAME, 'application/zip', new Uint8Array(zip));
}

/** A link that downloads the coach's folder as a zip file. */
export function coachFolderLink(onFailure: () => void): HTMLAnchorElement {
  const link = Object.assign(document.createElement('a'), { href: '#', textContent: `the folder inside ${NAME}` });
  link.addEventListener('click', (event) => {
    event.preventDefault();
    downloadFolder().catch(onFailure);
  });
  return link;
}
