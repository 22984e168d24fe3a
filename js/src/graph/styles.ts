/** The graph's style sheets. A view embeds its styles, so they also apply in a shadow root. */

import names from "../shared/names.css";
import base from "../shared/ui/base.css";
import panel from "../shared/ui/details.css";
import panes from "../shared/ui/panes.css";
import toolbar from "../shared/ui/toolbar.css";
import help from "./controls/help.css";
import lead from "./details/fallback-summary.css";
import overview from "./styles.css";

export const GRAPH_STYLES = base + names + toolbar + panes + panel + lead + overview + help;
