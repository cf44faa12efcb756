import { chromium, type Page } from 'playwright-core';
import { findTool } from './needs.ts';
import type { Sandbox } from './processes.ts';

export async function openPage(sandbox: Sandbox, html: string): Promise<Page> {
  const browser = await chromium.launch({ executablePath: findTool('chromium'), args: ['--disable-quic'] });
  sandbox.defer(() => browser.close());
  const page = await browser.newPage({ viewport: { width: 1140, height: 1240 } });
  await page.setContent(html);
  return page;
}
