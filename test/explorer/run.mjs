// Drives the built explorer in Chromium, and once in Firefox. Set CHROMIUM or FIREFOX if one is not on the PATH,
// and SCREENSHOTS to a folder, to keep a picture of each view.
import "./fields.mjs";
import "./plot.mjs";
import "./play.mjs";
import "./map.mjs";
import "./core.mjs";
import "./games.mjs";
import "./rules.mjs";
import "./picking.mjs";
import "./turns.mjs";
import "./drawing.mjs";
import "./state.mjs";
import "./refusals.mjs";
import "./small-screens.mjs";
import "./access.mjs";
import "./firefox.mjs";
