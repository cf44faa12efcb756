import { pathToFileURL } from 'node:url';
import { chromium, type Browser, type BrowserContextOptions, type Page as Tab } from 'playwright-core';
import { findTool } from './needs.ts';
import type { Sandbox } from './processes.ts';

export interface OpenPage {
  tab: Tab;
  /** Each request beyond the file itself, and each error in the console, where a broken Content-Security-Policy shows. */
  problems: string[];
}

export async function startBrowser(sandbox: Sandbox): Promise<Browser> {
  const browser = await chromium.launch({ executablePath: findTool('chromium'), args: ['--disable-quic'] });
  sandbox.defer(() => browser.close());
  return browser;
}

/** Opens a report from its file, as its readers do, in a window 1,280 px wide. */
export async function openPage(browser: Browser, file: string, options?: BrowserContextOptions): Promise<OpenPage> {
  const url = pathToFileURL(file).href;
  const tab = await browser.newPage({ viewport: { width: 1280, height: 900 }, ...options });
  const problems: string[] = [];
  tab.on('request', (request) => request.url() === url || problems.push(request.url()));
  tab.on('console', (message) => message.type() === 'error' && problems.push(message.text()));
  tab.on('pageerror', ({ message }) => problems.push(message));
  await tab.goto(url);
  return { tab, problems };
}
