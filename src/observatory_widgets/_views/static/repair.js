var ie=`.ow-plot {
  position: relative;
  flex: 1;
}
.ow-view .ow-plot svg {
  position: absolute;
  width: 100%;
  height: 100%;
  stroke: none;
  stroke-width: 1;
  stroke-linecap: butt;
}
.ow-plot text {
  fill: var(--ow-muted);
  font-size: 10px;
}
.ow-gridline {
  stroke: var(--ow-rule);
}
`;function He(e){return Math.abs(e=Math.round(e))>=1e21?e.toLocaleString("en").replace(/,/g,""):e.toString(10)}function R(e,t){if(!isFinite(e)||e===0)return null;var r=(e=t?e.toExponential(t-1):e.toExponential()).indexOf("e"),n=e.slice(0,r);return[n.length>1?n[0]+n.slice(2):n,+e.slice(r+1)]}function Ve(e){return e=R(Math.abs(e)),e?e[1]:NaN}function Ge(e,t){return function(r,n){for(var o=r.length,i=[],s=0,f=e[0],u=0;o>0&&f>0&&(u+f+1>n&&(f=Math.max(1,n-u)),i.push(r.substring(o-=f,o+f)),!((u+=f+1)>n));)f=e[s=(s+1)%e.length];return i.reverse().join(t)}}function Be(e){return function(t){return t.replace(/[0-9]/g,function(r){return e[+r]})}}var De=/^(?:(.)?([<>=^]))?([+\-( ])?([$#])?(0)?(\d+)?(,)?(\.\d+)?(~)?([a-z%])?$/i;function U(e){if(!(t=De.exec(e)))throw new Error("invalid format: "+e);var t;return new X({fill:t[1],align:t[2],sign:t[3],symbol:t[4],zero:t[5],width:t[6],comma:t[7],precision:t[8]&&t[8].slice(1),trim:t[9],type:t[10]})}U.prototype=X.prototype;function X(e){this.fill=e.fill===void 0?" ":e.fill+"",this.align=e.align===void 0?">":e.align+"",this.sign=e.sign===void 0?"-":e.sign+"",this.symbol=e.symbol===void 0?"":e.symbol+"",this.zero=!!e.zero,this.width=e.width===void 0?void 0:+e.width,this.comma=!!e.comma,this.precision=e.precision===void 0?void 0:+e.precision,this.trim=!!e.trim,this.type=e.type===void 0?"":e.type+""}X.prototype.toString=function(){return this.fill+this.align+this.sign+this.symbol+(this.zero?"0":"")+(this.width===void 0?"":Math.max(1,this.width|0))+(this.comma?",":"")+(this.precision===void 0?"":"."+Math.max(0,this.precision|0))+(this.trim?"~":"")+this.type};function Fe(e){e:for(var t=e.length,r=1,n=-1,o;r<t;++r)switch(e[r]){case".":n=o=r;break;case"0":n===0&&(n=r),o=r;break;default:if(!+e[r])break e;n>0&&(n=0);break}return n>0?e.slice(0,n)+e.slice(o+1):e}var O;function qe(e,t){var r=R(e,t);if(!r)return O=void 0,e.toPrecision(t);var n=r[0],o=r[1],i=o-(O=Math.max(-8,Math.min(8,Math.floor(o/3)))*3)+1,s=n.length;return i===s?n:i>s?n+new Array(i-s+1).join("0"):i>0?n.slice(0,i)+"."+n.slice(i):"0."+new Array(1-i).join("0")+R(e,Math.max(0,t+i-1))[0]}function ae(e,t){var r=R(e,t);if(!r)return e+"";var n=r[0],o=r[1];return o<0?"0."+new Array(-o).join("0")+n:n.length>o+1?n.slice(0,o+1)+"."+n.slice(o+1):n+new Array(o-n.length+2).join("0")}var se={"%":(e,t)=>(e*100).toFixed(t),b:e=>Math.round(e).toString(2),c:e=>e+"",d:He,e:(e,t)=>e.toExponential(t),f:(e,t)=>e.toFixed(t),g:(e,t)=>e.toPrecision(t),o:e=>Math.round(e).toString(8),p:(e,t)=>ae(e*100,t),r:ae,s:qe,X:e=>Math.round(e).toString(16).toUpperCase(),x:e=>Math.round(e).toString(16)};function fe(e){return e}var ue=Array.prototype.map,ce=["y","z","a","f","p","n","\xB5","m","","k","M","G","T","P","E","Z","Y"];function Ke(e){var t=e.grouping===void 0||e.thousands===void 0?fe:Ge(ue.call(e.grouping,Number),e.thousands+""),r=e.currency===void 0?"":e.currency[0]+"",n=e.currency===void 0?"":e.currency[1]+"",o=e.decimal===void 0?".":e.decimal+"",i=e.numerals===void 0?fe:Be(ue.call(e.numerals,String)),s=e.percent===void 0?"%":e.percent+"",f=e.minus===void 0?"\u2212":e.minus+"",u=e.nan===void 0?"NaN":e.nan+"";function a(l,d){l=U(l);var p=l.fill,M=l.align,g=l.sign,y=l.symbol,P=l.zero,q=l.width,K=l.comma,T=l.precision,te=l.trim,w=l.type;w==="n"?(K=!0,w="g"):se[w]||(T===void 0&&(T=12),te=!0,w="g"),(P||p==="0"&&M==="=")&&(P=!0,p="0",M="=");var Oe=(d&&d.prefix!==void 0?d.prefix:"")+(y==="$"?r:y==="#"&&/[boxX]/.test(w)?"0"+w.toLowerCase():""),ze=(y==="$"?n:/[%p]/.test(w)?s:"")+(d&&d.suffix!==void 0?d.suffix:""),ne=se[w],je=/[defgprs%]/.test(w);T=T===void 0?6:/[gprs]/.test(w)?Math.max(1,Math.min(21,T)):Math.max(0,Math.min(20,T));function re(h){var k=Oe,x=ze,E,oe,$;if(w==="c")x=ne(h)+x,h="";else{h=+h;var L=h<0||1/h<0;if(h=isNaN(h)?u:ne(Math.abs(h),T),te&&(h=Fe(h)),L&&+h==0&&g!=="+"&&(L=!1),k=(L?g==="("?g:f:g==="-"||g==="("?"":g)+k,x=(w==="s"&&!isNaN(h)&&O!==void 0?ce[8+O/3]:"")+x+(L&&g==="("?")":""),je){for(E=-1,oe=h.length;++E<oe;)if($=h.charCodeAt(E),48>$||$>57){x=($===46?o+h.slice(E+1):h.slice(E))+x,h=h.slice(0,E);break}}}K&&!P&&(h=t(h,1/0));var C=k.length+h.length+x.length,b=C<q?new Array(q-C+1).join(p):"";switch(K&&P&&(h=t(b+h,b.length?q-x.length:1/0),b=""),M){case"<":h=k+h+x+b;break;case"=":h=k+b+h+x;break;case"^":h=b.slice(0,C=b.length>>1)+k+h+x+b.slice(C);break;default:h=b+k+h+x;break}return i(h)}return re.toString=function(){return l+""},re}function c(l,d){var p=Math.max(-8,Math.min(8,Math.floor(Ve(d)/3)))*3,M=Math.pow(10,-p),g=a((l=U(l),l.type="f",l),{suffix:ce[8+p/3]});return function(y){return g(M*y)}}return{format:a,formatPrefix:c}}var I,J,Ue;Xe({thousands:",",grouping:[3],currency:["$",""]});function Xe(e){return I=Ke(e),J=I.format,Ue=I.formatPrefix,I}function W(e,t,r){return Math.max(t,Math.min(r,e))}function m(e,t={},...r){let n=document.createElement(e);for(let[o,i]of Object.entries(t))n.setAttribute(o,i);for(let o of r)o&&n.append(o);return n}function z(e,t,...r){let n=m("button",{type:"button",...e},...r);return n.addEventListener("click",t),n}function v(e,t={},...r){let n=document.createElementNS("http://www.w3.org/2000/svg",e);for(let[o,i]of Object.entries(t))n.setAttribute(o,`${i}`);for(let o of r)o&&n.append(o);return n}var j=(...e)=>m("span",{class:"ow-muted"},...e);var Y=new AbortController().signal;function le(e){async function t({model:r,el:n}){let o=new AbortController;n.classList.add("ow-host");let i=await e(r,n,o.signal);return()=>{o.abort(),i.remove(),i.replaceChildren()}}return{render:t}}function de(e,t,r){let n=new ResizeObserver(t);n.observe(e),r.addEventListener("abort",()=>n.disconnect())}function he(e){let t=new AbortController;return e.addEventListener("abort",()=>t.abort()),()=>(t.abort(),t=new AbortController,t.signal)}function _(e,t){return e==null||t==null?NaN:e<t?-1:e>t?1:e>=t?0:NaN}function Je(e,t){return e==null||t==null?NaN:t<e?-1:t>e?1:t>=e?0:NaN}function me(e){let t,r,n;e.length!==2?(t=_,r=(f,u)=>_(e(f),u),n=(f,u)=>e(f)-u):(t=e===_||e===Je?e:We,r=e,n=e);function o(f,u,a=0,c=f.length){if(a<c){if(t(u,u)!==0)return c;do{let l=a+c>>>1;r(f[l],u)<0?a=l+1:c=l}while(a<c)}return a}function i(f,u,a=0,c=f.length){if(a<c){if(t(u,u)!==0)return c;do{let l=a+c>>>1;r(f[l],u)<=0?a=l+1:c=l}while(a<c)}return a}function s(f,u,a=0,c=f.length){let l=o(f,u,a,c-1);return l>a&&n(f[l-1],u)>-n(f[l],u)?l-1:l}return{left:o,center:s,right:i}}function We(){return 0}function Ye(e){return e===null?NaN:+e}var pe=me(_),It=pe.right,Rt=pe.left,Ot=me(Ye).center;var zt=ge(we),jt=ge(Qe);function ge(e){return function(t,r,n=r){if(!((r=+r)>=0))throw new RangeError("invalid rx");if(!((n=+n)>=0))throw new RangeError("invalid ry");let{data:o,width:i,height:s}=t;if(!((i=Math.floor(i))>=0))throw new RangeError("invalid width");if(!((s=Math.floor(s!==void 0?s:o.length/i))>=0))throw new RangeError("invalid height");if(!i||!s||!r&&!n)return t;let f=r&&e(r),u=n&&e(n),a=o.slice();return f&&u?(S(f,a,o,i,s),S(f,o,a,i,s),S(f,a,o,i,s),A(u,o,a,i,s),A(u,a,o,i,s),A(u,o,a,i,s)):f?(S(f,o,a,i,s),S(f,a,o,i,s),S(f,o,a,i,s)):u&&(A(u,o,a,i,s),A(u,a,o,i,s),A(u,o,a,i,s)),t}}function S(e,t,r,n,o){for(let i=0,s=n*o;i<s;)e(t,r,i,i+=n,1)}function A(e,t,r,n,o){for(let i=0,s=n*o;i<n;++i)e(t,r,i,i+s,n)}function Qe(e){let t=we(e);return(r,n,o,i,s)=>{o<<=2,i<<=2,s<<=2,t(r,n,o+0,i+0,s),t(r,n,o+1,i+1,s),t(r,n,o+2,i+2,s),t(r,n,o+3,i+3,s)}}function we(e){let t=Math.floor(e);if(t===e)return Ze(e);let r=e-t,n=2*e+1;return(o,i,s,f,u)=>{if(!((f-=u)>=s))return;let a=t*i[s],c=u*t,l=c+u;for(let d=s,p=s+c;d<p;d+=u)a+=i[Math.min(f,d)];for(let d=s,p=f;d<=p;d+=u)a+=i[Math.min(f,d+c)],o[d]=(a+r*(i[Math.max(s,d-l)]+i[Math.min(f,d+l)]))/n,a-=i[Math.max(s,d-c)]}}function Ze(e){let t=2*e+1;return(r,n,o,i,s)=>{if(!((i-=s)>=o))return;let f=e*n[o],u=s*e;for(let a=o,c=o+u;a<c;a+=s)f+=n[Math.min(i,a)];for(let a=o,c=i;a<=c;a+=s)f+=n[Math.min(i,a+u)],r[a]=f/t,f-=n[Math.max(o,a-u)]}}var et=Array.prototype,_t=et.slice;var tt=Math.sqrt(50),nt=Math.sqrt(10),rt=Math.sqrt(2);function Q(e,t,r){let n=(t-e)/Math.max(0,r),o=Math.floor(Math.log10(n)),i=n/Math.pow(10,o),s=i>=tt?10:i>=nt?5:i>=rt?2:1,f,u,a;return o<0?(a=Math.pow(10,-o)/s,f=Math.round(e*a),u=Math.round(t*a),f/a<e&&++f,u/a>t&&--u,a=-a):(a=Math.pow(10,o)*s,f=Math.round(e/a),u=Math.round(t/a),f*a<e&&++f,u*a>t&&--u),u<f&&.5<=r&&r<2?Q(e,t,r*2):[f,u,a]}function xe(e,t,r){if(t=+t,e=+e,r=+r,!(r>0))return[];if(e===t)return[e];let n=t<e,[o,i,s]=n?Q(t,e,r):Q(e,t,r);if(!(i>=o))return[];let f=i-o+1,u=new Array(f);if(n)if(s<0)for(let a=0;a<f;++a)u[a]=(i-a)/-s;else for(let a=0;a<f;++a)u[a]=(i-a)*s;else if(s<0)for(let a=0;a<f;++a)u[a]=(o+a)/-s;else for(let a=0;a<f;++a)u[a]=(o+a)*s;return u}var Ht=ot(Math.random);function ot(e){return function(r,n=0,o=r.length){let i=o-(n=+n);for(;i;){let s=e()*i--|0,f=r[i+n];r[i+n]=r[s+n],r[s+n]=f}return r}}var it=Math.sqrt(2.5),H=class{constructor(t,r,n=0,o=1){this.low=t;this.high=r;this.start=n;this.end=o}low;high;start;end;get length(){return this.high-this.low}toPixel(t){return this.start+(t-this.low)/this.length*(this.end-this.start)}toValue(t){return this.low+(t-this.start)/(this.end-this.start)*this.length}ticks(t,r=0){let n=Math.max(1,Math.abs(this.end-this.start))/t/it;return xe(this.low,this.high,Math.min(n,this.length/r))}};var V=class extends H{toPixel(t){return Math.round(10*super.toPixel(W(t,this.low,this.high)))/10}},Jt=J("~s");function N(e,t,r,n="middle"){return v("text",{x:e,y:t+3.5,"text-anchor":n},r)}function B(e,t){return v("path",{class:e,d:t})}function be(e,t,r,n){return[B("ow-gridline",r.map(o=>`M${e.start} ${t.toPixel(o)}H${e.end}`).join("")),...r.map(o=>N(e.start-5,t.toPixel(o),n(o),"end"))]}var G=class{constructor(t,r,n){this.label=t;this.draw=r;de(this.element,()=>this.#e(),n)}label;draw;element=m("div",{class:"ow-plot"});onHover(t){this.element.addEventListener("pointermove",r=>t(this.pointerX(r))),this.element.addEventListener("pointerleave",()=>t())}pointerX(t){return t.clientX-this.element.getBoundingClientRect().left}#e(){let{clientWidth:t,clientHeight:r}=this.element;if(!t)return;let n=v("svg",{role:"img","aria-label":this.label});n.append(...this.draw(t,r)),this.element.replaceChildren(n)}};function Me(e,t,r){let n=m("pre",{tabindex:"0","aria-label":e},r),o=async()=>{getSelection()?.selectAllChildren(n),await navigator.clipboard?.writeText(r)},i=m("h4",{},`${e} `,j(t)),s=m("header",{},i,z({title:"Copy the code"},o,"Copy"));return m("section",{class:"ow-fixed-code"},s,n)}var ye=`.ow-fixed-code header {
  display: flex;
  justify-content: space-between;
  padding: 6px 12px;
}
.ow-view .ow-fixed-code h4 {
  margin: 0;
}
.ow-fixed-code button {
  color: var(--ow-accent);
}
.ow-view .ow-fixed-code pre {
  overflow: auto;
  max-height: 280px;
  margin: 0;
  padding: 8px 12px;
  border-top: 1px solid var(--ow-rule);
  background: var(--ow-canvas);
  color: var(--ow-text);
  font: 11px / 1.5 var(--ow-mono);
  white-space: pre;
}
`;var Te='Inter, system-ui, -apple-system, "Segoe UI", sans-serif',nn=`11px ${Te}`,st={canvas:"#ffffff",panel:"#f8f9fb",rule:"#dfe3e9",box:"#ffffff",group:"#e9edf4",frame:"#f6f7fa",border:"#b4bcc9",edge:"#8c96a6",text:"#1a2029",muted:"#525c6b",accent:"#1560d4",delegate:"#08635a",differs:"#fdf1cf",found:"#ffd53e",error:"#c2410c"},ft={canvas:"#121417",panel:"#1a1d22",rule:"#30353e",box:"#1d2127",group:"#272c35",frame:"#181b20",border:"#4c5563",edge:"#6d7889",text:"#e9ecf1",muted:"#b0b8c5",accent:"#72b0ff",delegate:"#5cd0c0",differs:"#40361a",found:"#f4f6fa",error:"#f59e5b"},ut="#0072b2 #e69f00 #009e73 #cc79a7 #56b4e9 #d55e00 #7a5cc4 #999933 #882255 #8c96a6",ve=ut.split(" "),ct={light:{...st,dark:!1,categories:ve,ramp:["#fbf3c9","#fbcb7c","#f08c52","#cc4455","#741a5c"]},dark:{...ft,dark:!0,categories:ve,ramp:["#2f3060","#73367f","#bd4a6b","#f0854a","#fbdc6b"]}};function ke({style:e,dataset:t},r){let{dark:n,ramp:o,categories:i,...s}=r;for(let[f,u]of Object.entries({...s,...i}))e.setProperty(`--ow-${f}`,String(u));e.setProperty("--ow-ramp",`linear-gradient(to right, ${o.join()})`),e.setProperty("--ow-sans",Te),e.setProperty("--ow-mono","ui-monospace, Menlo, Consolas, monospace"),e.colorScheme=t.owTheme=n?"dark":"light"}var lt=["data-jp-theme-light","data-theme","data-vscode-theme-kind","data-ow-chosen-theme"],Ee="(prefers-color-scheme: dark)";function dt(){let{jpThemeLight:e,theme:t,vscodeThemeKind:r}=document.body.dataset,n=t??r;return e&&(n=e==="false"?"dark":"light"),n?.includes("dark")??matchMedia(Ee).matches?"dark":"light"}function ht(){let e=document.body.dataset.owChosenTheme;return e==="light"||e==="dark"?e:void 0}var mt=()=>ct[ht()??dt()];function Se(e,t){let r=()=>e(mt()),n=new MutationObserver(r);n.observe(document.body,{attributeFilter:lt}),t.addEventListener("abort",()=>n.disconnect()),matchMedia(Ee).addEventListener("change",r,{signal:t}),r()}var Ae=`/* Rules for all views but the table. Views share a document, so overrides must be more specific. */
/* A canvas has no width of its own, so the host element must claim its width in an HBox. */
.ow-host {
  width: 100%;
  min-width: 0;
}
.ow-view {
  container-type: inline-size;
  display: flex;
  flex-direction: column;
  box-sizing: border-box;
  position: relative;
  height: 100%;
  text-align: left;
  overflow: hidden;
  border: 1px solid var(--ow-rule);
  border-radius: 6px;
  background: var(--ow-panel);
  color: var(--ow-text);
  font: 12px / 1.45 var(--ow-sans);
  font-variant-numeric: tabular-nums;
}

.ow-view strong {
  color: var(--ow-text);
  font-weight: 600;
}
.ow-view h4 {
  font: inherit;
  font-weight: 600;
}
.ow-view .ow-failed {
  color: var(--ow-error);
  overflow-wrap: anywhere;
}
.ow-truncate {
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}
/* Paths differ at their ends, so this truncates a text at its start. */
.ow-tail {
  direction: rtl;
  text-align: left;
}
.ow-view :focus-visible {
  outline: 2px solid var(--ow-accent);
  outline-offset: -2px;
}
.ow-view .ow-muted {
  color: var(--ow-muted);
  font-weight: 400;
}
.ow-view [hidden] {
  /* biome-ignore lint/complexity/noImportantStyles: hiding must win over every layout rule. */
  display: none !important;
}
.ow-view.ow-full {
  position: fixed;
  inset: 0;
  z-index: 10000;
  min-height: 100vh;
  max-height: 100vh;
}
.ow-view svg {
  flex: none;
  width: 16px;
  height: 16px;
  fill: none;
  stroke: currentColor;
  stroke-width: 1.4;
  stroke-linecap: round;
  stroke-linejoin: round;
}
:where(.ow-view) button {
  padding: 0;
  border: 0;
  background: none;
  color: inherit;
  font: inherit;
  cursor: pointer;
}
.ow-view code {
  padding: 0;
  background: none;
  color: var(--ow-muted);
  font: 11px / 1.5 var(--ow-mono);
}
.ow-view kbd {
  padding: 0 5px;
  border: 1px solid var(--ow-rule);
  border-radius: 3px;
  background: var(--ow-panel);
  color: var(--ow-muted);
  font: inherit;
  font-size: 11px;
  white-space: nowrap;
}
.ow-fill {
  display: flex;
  flex: 1;
  flex-direction: column;
  min-width: 0;
  min-height: 0;
}
.ow-message {
  flex: 1;
  margin: 16px;
  color: var(--ow-muted);
}
.ow-grip {
  flex: none;
  height: 7px;
  border-top: 1px solid var(--ow-rule);
  background: linear-gradient(var(--ow-border) 0 0) center / 32px 2px no-repeat;
  cursor: ns-resize;
  touch-action: none;
}
.ow-grip:hover {
  background-color: var(--ow-rule);
}
.ow-full .ow-grip,
.ow-view:fullscreen .ow-grip {
  display: none;
}
.ow-spoken {
  position: absolute;
  width: 1px;
  height: 1px;
  overflow: hidden;
  clip-path: inset(50%);
}
`;var D=class{constructor(t){this.model=t}model;get(t){return this.model.get(t)}set(t){for(let[r,n]of Object.entries(t))this.model.set(r,n);this.model.save_changes()}saveState(t){this.model.set("_state",JSON.parse(JSON.stringify({...this.get("_state"),...t}))),this.model.save_changes()}watch(t,r,n){let o=!1,i=()=>{o||(o=!0,queueMicrotask(()=>{o=!1,n.aborted||r()}))};for(let s of t)this.model.on(`change:${s}`,i),n.addEventListener("abort",()=>this.model.off(`change:${s}`,i));r()}};function gt(e){let t=atob(e),r=new Uint8Array(t.length);for(let n=0;n<t.length;n++)r[n]=t.charCodeAt(n);return new Response(new Blob([r]).stream().pipeThrough(new DecompressionStream("deflate")))}function Z(e){return gt(e).json()}var wt=new Intl.NumberFormat("en",{maximumFractionDigits:20}),F=(e,t)=>Number(e.toPrecision(t));function Ne(e,t){return Math.abs(e)>=10**t?Math.round(e):F(e,t)}function xt(e,t){let r=t;for(;e<1&&F(e,r)===1&&r<15;)r++;return r}function bt(e,t){return(e<0?"\u2212":"")+(Number.isFinite(e)?t(Math.abs(e)):"\u221E")}function Mt(e,t,r){return bt(e,n=>{let o=xt(n,t),[i,s]=F(n,o).toExponential().split("e"),f=Number(s);return(r===""||r==="B")&&o<=f&&f<15?`${+`${i}e${f%3}`}${"kMGT"[Math.floor(f/3)-1]}`:f<=-4||f>=Math.max(o,6)?`${i}e${f}`:wt.format(F(n,Math.max(o,f+1)))})}function yt(e,t){return t==="B"?`${e.replace(/[kMGT]?$/," $&")}B`:`${e} ${t}`.trim()}function Pe(e,t=3){return yt(Mt(e,t,"B"),"B")}function ee({chosen:e,misses:t}){return e?"chosen":t?"misses":"meets"}function Le(e,t,r,n){let{candidates:o,target:i,sizeLimit:s,unit:f}=e,u=$e([...o.map(({size:d})=>d),s],64,t-16),a=$e([...o.map(({accuracy:d})=>d),i],r-22,8),c=be(u,a,a.ticks(28),d=>`${Ne(d,4)}${f}`);for(let d of u.ticks(90))c.push(N(u.toPixel(d),r-10,Pe(d,4)));i!==null&&(c.push(B("ow-target",`M${u.start} ${a.toPixel(i)}H${u.end}`)),c.push(N(u.start+4,a.toPixel(i)-8,"target","start"))),s!==null&&(c.push(B("ow-limit",`M${u.toPixel(s)} ${a.start}V${a.end}`)),c.push(N(u.toPixel(s)+4,a.end+4,"size limit","start")));let l=[...o.entries()].sort(([,d],[,p])=>+d.chosen-+p.chosen);for(let[d,p]of l){if(p.size===null||p.accuracy===null)continue;let[M,g]=[u.toPixel(p.size),a.toPixel(p.accuracy)],y=v("g",{class:"ow-candidate","data-state":ee(p)},v("title",{},p.change),v("circle",{cx:M,cy:g,r:9}),N(M,g,`${d}`));y.addEventListener("click",()=>n(d)),c.push(y)}return c}function $e(e,t,r){let n=e.filter(f=>f!==null),[o,i]=n.length?[Math.min(...n),Math.max(...n)]:[0,1],s=.1*(i-o||Math.abs(i)||1);return new V(o-s,i+s,t,r)}var Ce=`.ow-view.ow-repair {
  height: auto;
}
.ow-repair > :is(figure, section, p:last-child) {
  border-top: 1px solid var(--ow-rule);
}
.ow-view.ow-repair > p {
  margin: 0;
  padding: 7px 12px;
  overflow-wrap: anywhere;
}
.ow-view.ow-repair > .ow-verdict {
  font-size: 13px;
  font-weight: 600;
}
.ow-view.ow-repair figure {
  display: flex;
  flex-direction: column;
  height: 230px;
  margin: 0;
  background: var(--ow-canvas);
}
.ow-view.ow-repair figure h4 {
  margin: 6px 12px 0;
}
.ow-repair :is(.ow-target, .ow-limit) {
  stroke: var(--ow-delegate);
  stroke-dasharray: 4;
}
.ow-repair .ow-limit {
  stroke: var(--ow-error);
}

.ow-repair [data-state] {
  --ow-state: var(--ow-muted);
}
.ow-repair [data-state="meets"] {
  --ow-state: var(--ow-delegate);
}
.ow-repair [data-state="chosen"] {
  --ow-state: var(--ow-accent);
}
.ow-repair g.ow-candidate {
  cursor: pointer;
  fill: var(--ow-state);
}
.ow-repair .ow-candidate circle {
  stroke: var(--ow-canvas);
}
.ow-repair .ow-candidate text {
  fill: var(--ow-canvas);
  font-weight: 600;
}
.ow-repair span.ow-candidate {
  display: block;
  width: 18px;
  border-radius: 9px;
  background: var(--ow-state);
  color: var(--ow-canvas);
  font-size: 10px;
  font-weight: 600;
  line-height: 18px;
  text-align: center;
}

.ow-repair > section:has(table) {
  overflow: auto;
  max-height: 320px;
  background: var(--ow-canvas);
}
.ow-view.ow-repair table {
  width: 100%;
  border-collapse: collapse;
  color: inherit;
  font: inherit;
}
.ow-repair th {
  position: sticky;
  top: 0;
  background: var(--ow-panel);
  font-weight: 600;
}
.ow-repair :is(th, td) {
  padding: 4px 6px 4px 10px;
  border-bottom: 1px solid var(--ow-rule);
  text-align: right;
  vertical-align: top;
  white-space: nowrap;
}
.ow-repair tr > :nth-child(2) {
  width: 100%;
  min-width: 180px;
  text-align: left;
  white-space: normal;
  overflow-wrap: anywhere;
}
.ow-repair tr[data-state="chosen"] {
  background: color-mix(in srgb, var(--ow-accent) 8%, transparent);
}
.ow-repair td button {
  color: var(--ow-accent);
}
`;var Sn=le((e,t,r)=>{let[n,o,i]=[new D(e),Ie(r),he(r)],s=async()=>{let f=i(),u=await Z(n.get("_report")),c={pick:l=>n.set({_picked:l}),building:n.get("_picked"),error:n.get("_error")};f.aborted||Re(o,u,f,c)};return n.watch(["_report","_picked","_error"],s,r),t.appendChild(o)});async function An(e,t){let r=e.appendChild(Ie(Y));Re(r,await Z(t._report),Y)}function Ie(e){let t=m("div",{class:"ow-view ow-repair"});return Se(r=>ke(t,r),e),t}function Re(e,t,r,n){let o=c=>{let l=t.candidates[c];n?.building===null&&!l?.chosen&&!l?.failed&&n.pick(c)},i=`${t.metric} against file size`,s=new G(i,(c,l)=>Le(t,c,l,o),r),f=["","Change",t.metric,"Size","Latency","Float","Partitions","Ran in",""],u=m("tr",{},...f.map(c=>m("th",{},c))),a=t.candidates.map((c,l)=>Tt(c,l,o,n));e.replaceChildren(m("style",{},Ae+ie+ye+Ce),m("p",{class:"ow-verdict",role:"status"},t.summary),m("figure",{},m("h4",{},i),s.element),m("section",{},m("table",{},m("thead",{},u),m("tbody",{},...a))),n?.error?m("p",{class:"ow-failed",role:"alert"},n.error):"",Me("The chosen build",".code",t.code),m("p",{class:"ow-muted"},t.notes.join(" "))),e.dataset.owReady="true"}function Tt(e,t,r,n){let o="";e.chosen?o=m("strong",{},"Chosen"):n?.building===t?o=j("Building\u2026"):n&&!e.failed&&(o=z({title:"Build this candidate, and make it the result","aria-label":`Use candidate ${t}`},()=>r(t),"Use"));let i=e.misses&&m("div",{class:"ow-muted"},`Misses: ${e.misses}`),s=e.excluded&&m("div",{class:"ow-muted"},`Not chosen: ${e.excluded}`),f=[...e.cells,e.where,o].map(c=>m("td",{},c)),u=m("td",{},m("span",{class:"ow-candidate"},`${t}`)),a=m("td",{},e.change,i||s);return m("tr",{"data-state":ee(e)},u,a,...f)}export{Sn as default,An as showPage};
/*! Includes d3-array and d3-format: Copyright 2010-2026 Mike Bostock, ISC licence. */
