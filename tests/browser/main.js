// The web page, as the real command makes it, in a real Chromium. Run by `npm test`.

import "./parts.js";
import "./export.js";
import "./replays.js";
import "./input.js";
import "./display.js";
import "./saves.js";
import "./crashes.js";
import { shutDown } from "./support/browser.js";

await shutDown();
