/** The view carries its own styles, so that they reach it inside a shadow root too. */

import base from "./base.css";
import help from "./help.css";
import lead from "./lead.css";
import overview from "./overview.css";
import panel from "./panel.css";
import panes from "./panes.css";
import stacked from "./stacked.css";
import toolbar from "./toolbar.css";

export const styles = base + toolbar + panes + panel + lead + overview + help + stacked;
