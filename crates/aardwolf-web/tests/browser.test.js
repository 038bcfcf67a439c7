/** One file, so that all of its parts share a browser. */

import { after } from "node:test";
import { testControls } from "./controls.js";
import { testFiles } from "./files.js";
import { testSameness } from "./sameness.js";
import { openSite } from "./site.js";

const site = await openSite();
after(site.close);
testControls(site);
testFiles(site);
testSameness(site);
