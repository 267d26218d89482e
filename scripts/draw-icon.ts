import { readFileSync } from 'node:fs';
import { launchChromium } from './windows';

const SIZES = { 'packaging/icon.png': 1024, 'renderer/public/icon.png': 256 };

const browser = await launchChromium();
for (const [path, size] of Object.entries(SIZES)) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  await page.setContent(`<body style="margin: 0">${readFileSync('packaging/icon.svg', 'utf8')}</body>`);
  await page.screenshot({ path, omitBackground: true });
}
await browser.close();
