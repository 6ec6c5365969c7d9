// Drives the built explorer in Chromium, and its main flows in Firefox and WebKit. Set CHROMIUM, FIREFOX or WEBKIT if
// one is not on the PATH, and SCREENSHOTS to a folder, to keep a picture of each view.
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
import "./downloads.mjs";
import "./firefox.mjs";
import "./webkit.mjs";
