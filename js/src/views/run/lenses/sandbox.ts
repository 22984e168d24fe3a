/** Shows a lens's HTML in a frame where no script runs and nothing is fetched. */

import { h } from "../../../shared/ui/dom";

// A notebook has no content security policy for the frame to inherit.
const POLICY = "default-src 'none'; img-src data:; font-src data:; style-src 'unsafe-inline'";
const HEAD = `<!doctype html><meta http-equiv="Content-Security-Policy" content="${POLICY}">`;
const PLAIN = "body{margin:8px;color:#1a2029;font:12px/1.45 system-ui,sans-serif}";
const FILLED = "html,body,iframe{display:block;width:100%;height:100%;margin:0;border:0}";

export function sandboxedFrame(html: string, title: string): HTMLIFrameElement {
  // Parsing loads nothing. These elements are removed since a policy cannot stop them connecting.
  const parsed = new DOMParser().parseFromString(html, "text/html");
  for (const element of parsed.querySelectorAll("link,meta,base,iframe,frame,script,template")) {
    element.remove();
  }
  for (const link of parsed.querySelectorAll("a,area")) {
    for (const name of ["href", "xlink:href"]) link.removeAttribute(name);
  }
  const frame = (srcdoc: string) => h("iframe", { sandbox: "", title, srcdoc });
  // Two frames are nested, because only a parent's policy can stop a frame from navigating.
  const inner = frame(`${HEAD}<style>${PLAIN}</style>${parsed.documentElement.outerHTML}`);
  return frame(`${HEAD}<style>${FILLED}</style>${inner.outerHTML}`);
}
