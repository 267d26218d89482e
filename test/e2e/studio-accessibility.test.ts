import { expect, it } from 'vitest';
import { expectAccessible } from '../support/studio-page';
import { tourStudio } from '../support/studio-tour';
import { describeInElectron, openDesktop } from '../support/window';

describeInElectron('every screen of the studio', () => {
  it(
    'has no serious axe finding in either theme, fits 1280 × 720, and logs no error',
    { timeout: 900_000 },
    async () => {
      const { page, errors } = await openDesktop();
      await page.setViewportSize({ width: 1280, height: 720 });
      await tourStudio(page, async (screen) => {
        await page.emulateMedia({ colorScheme: 'light', reducedMotion: 'reduce' });
        await expectAccessible(page, screen);
        await page.emulateMedia({ colorScheme: 'dark' });
        await expectAccessible(page, `${screen}, dark`, 'color-contrast');
        const tooWide = await page
          .locator('body, main, .tab-panel, .page, .editor-side, .preview-side, .dialog-body')
          .evaluateAll((all) =>
            all.filter((one) => one.scrollWidth > one.clientWidth).map((one) => one.className),
          );
        expect.soft(tooWide, screen).toEqual([]);
      });
      expect(errors).toEqual([]);
    },
  );
});
