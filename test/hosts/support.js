import { exec } from 'node:child_process';
import { mkdtempSync, readdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { newPage, serveDuring } from '../support/browser.js';
import { writeFiles } from '../support/host-page.js';

/** Where run.js has installed the tarball and the hosts' tools. */
export const PROJECT = process.env.HOST_PROJECT;
export const INSTALLED = join(PROJECT, 'node_modules/reversi-elements/dist');

/** A new folder in the project, holding `files`. */
export function site(files) {
  const folder = mkdtempSync(join(PROJECT, 'site-'));
  writeFiles(folder, files);
  return folder;
}

/** Runs a command line and gives its output. A failure's message holds the output too. */
export async function shell(command, cwd) {
  const { stdout, stderr } = await promisify(exec)(command, { cwd }).catch((error) => {
    throw new Error(`${error.message}${error.stdout}`);
  });
  return stdout + stderr;
}

/** A new project beside the first, with the tarball and these packages. */
export async function install(packages) {
  const parent = join(PROJECT, '..');
  const folder = mkdtempSync(join(parent, 'project-'));
  const tarball = readdirSync(parent).find((name) => name.endsWith('.tgz'));
  writeFiles(folder, { 'package.json': JSON.stringify({ type: 'module', dependencies: packages }) });
  await shell(`npm install --no-audit --no-fund "${join(parent, tarball)}"`, folder);
  return folder;
}

/** Runs a tool that is installed in the project. */
export const tool = (command, cwd) => shell(`${join(PROJECT, 'node_modules/.bin/')}${command}`, cwd);

export const importTool = (name) => import(pathToFileURL(createRequire(join(PROJECT, '/')).resolve(name)));

/** Serves a folder until the test `t` ends, and gives its address. */
export const served = async (t, folder, options) => (await serveDuring(t, folder, options)).url;

export async function visit(t, url) {
  const page = await newPage(t);
  await page.goto(url);
  return page;
}
