/** All views in one bundle, which a notebook is sent once. Each name is that of a page's bundle. */

export { default as widget } from "./graph/index";
export { default as debugger } from "./views/debugger/index";
export { default as diagnosis } from "./views/diagnosis/index";
export { default as repair } from "./views/repair/index";
export { default as run } from "./views/run/index";
export { default as storage } from "./views/size-and-memory";
export { default as table } from "./views/table/index";
export { default as tensor } from "./views/tensor/index";
export { default as timeline } from "./views/timeline/index";
export { default as troubleshoot } from "./views/troubleshoot/index";
