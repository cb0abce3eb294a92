// The web page, as the real command makes it, in a real Chromium. Run by `npm test`.

import "./export.js";
import "./replays.js";
import "./input.js";
import "./pointing.js";
import "./display.js";
import "./saves.js";
import "./crashes.js";
import "./prompts.js";
import "./window.js";
import { shutDown } from "./support/browser.js";

await shutDown();
