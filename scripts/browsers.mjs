import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import * as downloads from '@puppeteer/browsers';
import { ROOT, run } from './run.mjs';

const isRoot = process.getuid?.() === 0;
const cacheDir = join(ROOT, '.cache', 'browsers');

// Chromium heeds only the last such list, so this one also stands in for a driver's own.
const UNWANTED_FEATURES = [
  // Hidden pages of the browser's own, which cost each new window more than the game does.
  ...['WebUIOmniboxPopup', 'WebUIOmniboxAimPopup', 'WebUIOmniboxFullPopup', 'PreloadTopChromeWebUI', 'InitialWebUI'],
  ...['WebUIReloadButton', 'SpareRendererForSitePerProcess'],
  // These reach for the network.
  ...[
    'AimEnabled',
    'HttpsUpgrades',
    'MediaRouter',
    'NetworkTimeServiceQuerying',
    'OptimizationHints',
    'PreconnectToSearch',
  ],
  // These get in a driver's way.
  ...['DestroyProfileOnBrowserClose', 'PaintHolding', 'RenderDocument'],
];

/** Keeps Chromium off the network. As root, it starts only without its sandbox. */
export const CHROMIUM_FLAGS = [
  `--disable-features=${UNWANTED_FEATURES}`,
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-gpu',
  '--disable-quic',
  '--disable-sync',
  '--no-first-run',
  ...(isRoot ? ['--no-sandbox'] : []),
];

/** For tests, which read the DOM and never the pixels. These save a fifth of a visit's CPU time. */
export const TEST_FLAGS = [
  // With no memory for tiles, pages are laid out and hit-tested but not rasterized.
  '--force-gpu-mem-available-mb=0',
  '--in-process-gpu',
  '--enable-features=NetworkServiceInProcess2',
];

const CHROMIUM = {
  setting: 'CHROME_PATH',
  commands: ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'microsoft-edge'],
  macApps: ['Google Chrome', 'Chromium', 'Microsoft Edge'],
  windowsPrograms: [
    'Google/Chrome/Application/chrome.exe',
    'Chromium/Application/chrome.exe',
    'Microsoft/Edge/Application/msedge.exe',
  ],
};

const HEADLESS_SHELL = { ...CHROMIUM, commands: ['chromium-headless-shell'], macApps: [], windowsPrograms: [] };

const FIREFOX = {
  setting: 'FIREFOX_PATH',
  commands: ['firefox', 'firefox-esr'],
  macApps: ['Firefox'],
  macProgram: 'firefox',
  windowsPrograms: ['Mozilla Firefox/firefox.exe'],
};

const within = (folders, names) => names.flatMap((name) => folders.filter(Boolean).map((folder) => join(folder, name)));
const onPath = (commands) => within((process.env.PATH ?? '').split(delimiter), commands);

function findInstalled({ setting, commands, macApps, macProgram, windowsPrograms }) {
  const { [setting]: chosen, LOCALAPPDATA, PROGRAMFILES, 'PROGRAMFILES(X86)': programFilesX86 } = process.env;
  if (chosen && !existsSync(chosen)) {
    throw new Error(`${setting} is "${chosen}", which does not exist. Give a browser's full path, or unset it.`);
  }
  const macPrograms = macApps.map((app) => `${app}.app/Contents/MacOS/${macProgram ?? app}`);
  const usualPlaces = [
    ...onPath(commands),
    ...within(['/Applications', join(homedir(), 'Applications')], macPrograms),
    ...within([PROGRAMFILES, programFilesX86, LOCALAPPDATA], windowsPrograms),
  ];
  return chosen || usualPlaces.find(existsSync);
}

const canUseApt = () => isRoot && onPath(['apt-get']).some(existsSync);

function aptInstall(packages) {
  console.log(`Installing ${packages} with apt-get.`);
  run(`apt-get update -qq && apt-get install -y -qq --no-install-recommends ${packages}`, {
    DEBIAN_FRONTEND: 'noninteractive',
  });
}

function installDebianChromium() {
  aptInstall('chromium fonts-dejavu-core');
  return findInstalled(CHROMIUM);
}

async function chromeForTesting() {
  const [cached] = await downloads.getInstalledBrowsers({ cacheDir });
  if (cached) return cached.executablePath;
  console.log(`No Chrome or Chromium found. Downloading Chrome for Testing into ${cacheDir}.`);
  const buildId = await downloads.resolveBuildId('chrome', downloads.detectBrowserPlatform(), 'stable');
  return (await downloads.install({ browser: 'chrome', buildId, cacheDir })).executablePath;
}

/** The path of CHROME_PATH's browser, else of an installed one, else of one that this fetches. */
export async function chromiumPath() {
  const installed = findInstalled(CHROMIUM);
  if (installed) return installed;
  try {
    return canUseApt() ? installDebianChromium() : await chromeForTesting();
  } catch (cause) {
    throw new Error(`Could not get a browser (${cause.message}). Install Chrome, or set CHROME_PATH.`, { cause });
  }
}

/** Chromium's headless shell where there is one: the same engine, with a third less work for each page. */
export const headlessPath = async () => findInstalled(HEADLESS_SHELL) ?? chromiumPath();

/** Gets a Chromium if there is none, and adds the headless shell to Debian's where this user may. */
export async function installBrowser() {
  const isDebians = (await chromiumPath()) === '/usr/bin/chromium';
  if (!isDebians || !canUseApt() || findInstalled(HEADLESS_SHELL)) return;
  try {
    aptInstall('chromium-headless-shell');
  } catch {
    console.log('The headless shell could not be installed, so the tests will take longer.');
  }
}

export function firefoxPath() {
  const installed = findInstalled(FIREFOX);
  if (!installed)
    throw new Error("No Firefox found. Install it (Debian's package is firefox-esr), or set FIREFOX_PATH.");
  return installed;
}
