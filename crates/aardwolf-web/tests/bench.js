/** Times 1080p frames in Chromium, as `aardwolf bench` does natively: `npm run bench -- [FOLDER]`. */

import { loadDemos, openSite } from "./site.js";

const site = await openSite();
await site
  .visit("#dungeon", {}, async (page) => {
    await loadDemos(page, process.argv[2]);
    for (const look of ["modern", "rich", "classic"]) {
      const [time, frames] = await page.evaluate((look) => {
        const start = performance.now();
        const frames = window.demos.bench(1920, 1080, look);
        return [performance.now() - start, frames];
      }, look);
      console.log(`look=${look} ms_per_frame=${(time / frames).toFixed(3)} frames=${frames}`);
    }
  })
  .finally(site.close);
