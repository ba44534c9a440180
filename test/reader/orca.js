import { execFileSync, spawn } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

const TIMEOUT_MS = 60_000;
/** Only waiting can show that nothing more is said. */
const SILENCE_MS = 1200;

const SETTINGS = {
  'orca.log': '',
  // Speech goes to a sound card that plays nothing.
  '.libao': 'default_driver=null',
  '.config/speech-dispatcher/speechd.conf': `AudioOutputMethod "libao"
AddModule "espeak-ng" "sd_espeak-ng" "/etc/speech-dispatcher/modules/espeak-ng.conf"
DefaultModule espeak-ng`,
  'orca/orca-customizations.py': `import orca.debug, orca.settings
orca.debug.debugFile.reconfigure(line_buffering=True)
orca.settings.enableKeyEcho = False
orca.settings.sayAllOnLoad = False`,
};

/** The real Orca, heard through its log. It belongs on the private desktop that run.js makes. */
export class Orca {
  #log = join(homedir(), 'orca.log');
  #children = [];
  #phrasesHeard = 0;

  async start() {
    if (!homedir().includes('reversi-reader-')) throw new Error('Run this with "npm run test:reader".');
    for (const [name, text] of Object.entries(SETTINGS)) {
      const file = join(homedir(), name);
      mkdirSync(dirname(file), { recursive: true });
      writeFileSync(file, `${text}\n`);
    }
    this.#spawn('openbox');
    this.#spawn('/usr/libexec/at-spi-bus-launcher', '--launch-immediately', '--a11y=1', '--screen-reader=1');
    this.#spawn('speech-dispatcher', '--run-single', '--timeout', '0');
    await sleep(SILENCE_MS);
    this.#spawn('orca', '-u', join(homedir(), 'orca'), '--disable', 'braille', '--debug-file', this.#log);
    await this.hear(/Screen reader on/);
  }

  stop() {
    for (const child of this.#children) child.kill('SIGKILL');
  }

  /** Presses a key, by its X name, and resolves to all that is said of it. */
  press(key, awaited = /./) {
    execFileSync('xdotool', ['key', key]);
    return this.hear(awaited);
  }

  /** Waits for `awaited` and then for silence. Resolves to everything new, with " | " between phrases. */
  async hear(awaited) {
    const deadline = Date.now() + TIMEOUT_MS;
    let phrases = [];
    let lastSpoke = Date.now();
    while (!awaited.test(phrases.join(' | ')) || Date.now() - lastSpoke < SILENCE_MS) {
      if (Date.now() > deadline) throw new Error(`Orca never said ${awaited}. It said: ${phrases.join(' | ')}`);
      await sleep(200);
      const latest = this.#phrases().slice(this.#phrasesHeard);
      if (latest.length > phrases.length) lastSpoke = Date.now();
      phrases = latest;
    }
    this.#phrasesHeard += phrases.length;
    return phrases.join(' | ');
  }

  #phrases() {
    const lines = readFileSync(this.#log, 'utf8').matchAll(/SPEECH OUTPUT: '(.*?)'\s*(?:\{|voice=|$)/gm);
    return [...lines].map(([, phrase]) => phrase.trim()).filter(Boolean);
  }

  #spawn(program, ...args) {
    this.#children.push(spawn(program, args, { stdio: 'ignore' }));
  }
}
